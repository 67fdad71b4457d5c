// Wording and argument checks, for every Turnwright package.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { battleLines } from '../entities/battle/lines.js';
export { heroLines } from '../entities/heroes/lines.js';
export { keyProblem, numberProblem, requireNumber, requireThat } from '../text/arguments.js';
export { tidy } from '../text/figures.js';
export { NAMELESS } from '../text/identify.js';
export {
  messageOf,
  MOST_LISTED,
  nearest,
  printable,
  printableLines,
  quote,
  titleOf,
  unknownWord,
  vitalMeantBy,
} from '../text/words.js';
export { PHRASES } from '../play/phrases.js';
export { pathInFolder } from '../text/file-paths.js';
