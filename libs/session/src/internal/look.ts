// A game's pictures, sounds and icons, for whatever checks, serves or exports it.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export {
  findIcon,
  iconFlaws,
  iconNamesOf,
  iconOfClass,
  isEmoji,
  rareIconsOf,
  type Icon,
  type IconSet,
} from '../look/icons.js';
export { inlined, lookOf, type Look, type MediaAddress } from '../look/look.js';
export { readMedia, type Media, type MediaFile } from '../look/media.js';
export { SHORT_ICON_NAMES } from '../look/short-icon-names.js';
export { makePage, whyNoPage, type PageGame } from '../game-page.js';
