// The words and limits of the rules format, for whatever edits or checks rules as data.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { BOT_NAMES } from '../compiler/tactics.js';
export { formulaAt, inheritedStat, itemNames, replaced, resolvePath } from '../format/paths.js';
export { isMapping, type Path } from '../format/problems.js';
export { FUNCTIONS } from '../formulas/functions.js';
export { GROUP_FUNCTIONS, GROUPS } from '../formulas/groups.js';
export { LIMITS } from '../limits.js';
export { SEND_IN, WAIT } from '../model/commands.js';
export { ENEMIES, PARTY } from '../model/campaign.js';
export { isReservedWord } from '../compiler/glossary.js';
export { digestOf } from '../state/random.js';
export { EVENT_TYPES } from '../model/events.js';
