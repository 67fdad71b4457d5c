export type { ColonCommand } from './colon/parse.js';
export type { PipeCommand } from './pipe/parse.js';
export { protocolLines, protocolOf } from './protocols.js';
export { parseColon, parsePipe, type ParsedScript } from './script/parse.js';
export {
  applyScript,
  runScript,
  type AppliedScript,
  type ApplyOptions,
  type ScriptResult,
  type Printed,
} from './script/run.js';
export { ScriptRunner, type RunnerOptions } from './script/runner.js';
export type { Position, Protocol, Script, ScriptError, ScriptOptions } from './script/types.js';
export { explainDamage, narrate } from './wording/narrate.js';
export { formatPrice } from './wording/actions.js';
export { formatPercent, formatStat } from './wording/format.js';
export { describeEffects, describeOdds, type OddsText, type ToldOdds } from './wording/odds.js';
export { translatorOf, type Translator } from './wording/languages.js';
