// Translated by a model. A name may be of either gender, so no sentence makes a word agree with one.
import type { MessageId } from '../language.js';
import { GAME, NAMES } from './game.js';
import { PHRASES } from './refusals.js';
import { SCREENS } from './screens.js';
import { TERMINAL } from './terminal.js';

export const ITALIAN: Record<MessageId, string> = {
  ...GAME,
  ...NAMES,
  ...PHRASES,
  ...SCREENS,
  ...TERMINAL,
};
