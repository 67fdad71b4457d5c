// All that the terminal and the browser say alike.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export * from '../wording/actions.js';
export * from '../wording/characters.js';
export * from '../wording/endings.js';
export * from '../wording/format.js';
export * from '../wording/lab.js';
export { formatNumber, inLanguage, Language, say } from '../wording/language.js';
export * from '../wording/news.js';
export * from '../wording/odds.js';
export { narrate } from '../wording/narrate.js';
