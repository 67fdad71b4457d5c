export { rulesJsonSchema } from '../format/json-schema.js';
export { loadRuleset, type LoadOptions, type RulesText } from './load.js';
export { formatProblem, type FileProblem } from './source.js';
export { rulesetToYaml } from './write.js';
export { setValue, type SetValueResult, type WriteFailure } from './set-value.js';
export type { Value } from './splice.js';
