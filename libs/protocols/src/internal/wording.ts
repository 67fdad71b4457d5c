// All that the terminal and the browser say alike.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export * from '../wording/actions.js';
export * from '../wording/characters.js';
export * from '../wording/endings.js';
export * from '../wording/format.js';
export * from '../wording/lab.js';
export { ENGLISH } from '../wording/english/index.js';
export {
  formatNumber,
  inEnglish,
  inLanguage,
  Language,
  language,
  nameOfKey,
  say,
  speak,
  type MessageId,
} from '../wording/language.js';
export { baseOf, bestLanguage, languageFor, languagesIn, SHIPPED } from '../wording/languages.js';
export { OPAQUE, translated } from '../wording/translate.js';
export { translationFlaws, untranslated, type Flaw } from '../wording/translation-flaws.js';
export * from '../wording/news.js';
export * from '../wording/odds.js';
export { narrate } from '../wording/narrate.js';
