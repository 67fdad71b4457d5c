export type { ColonCommand } from './colon/parse.js';
export { explainDamage } from './narration/damage.js';
export { narrate } from './narration/narrate.js';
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
