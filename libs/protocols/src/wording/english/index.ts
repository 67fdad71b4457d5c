import { PHRASES } from '@turnwright/game-core/internal/text';
import { GAME } from './game.js';
import { NAMES } from './names.js';
import { SCREENS } from './screens.js';
import { TERMINAL } from './terminal.js';

/**
 * What a player reads, in the syntax of https://projectfluent.org. `{$name}` is a value, `{some-id}` is
 * another message with the same values, and `{" "}` is a space that is not trimmed. `say` takes its
 * types from these, so a brace has no space after it.
 *
 * A designer's name may be a noun, a plural or an adjective. "The condition Thorns" and "Potions ×1"
 * read right with any.
 */
export const ENGLISH = { ...GAME, ...NAMES, ...PHRASES, ...SCREENS, ...TERMINAL } as const;
