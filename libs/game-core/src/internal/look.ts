// What rules say of their pictures, sounds and words.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { languageTag, type TranslationDefinition } from '../format/look.js';
export { iconsIn, imagesIn, soundsIn, type Languages, type Mention } from '../look/look.js';
export { textsOf } from '../look/texts.js';
export { MEDIA_LIMITS } from '../limits.js';
