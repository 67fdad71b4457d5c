import type { Blank, Text } from '../model/campaign.js';
import type { Frame } from '../model/frame.js';
import { findCharacter } from '../state/roster.js';
import { NONE, type CharacterState } from '../state/state.js';

/** So many characters of what is said count as one effect in a command's budget. */
const CHARACTERS_PER_EFFECT = 20;

/** A number as a `{{ … }}` shows it. */
export const inText = (value: number): string => String(Number(value.toFixed(2)));

function fill(frame: Frame, { source, amount }: Blank): string {
  if (amount) return inText(amount(frame));
  if (source === 'user' || source === 'target' || source === 'source') return frame[source].name;
  return findCharacter(frame.scene.state, source)?.name ?? source;
}

/** The verb `say`. Its blanks are filled even where nobody listens, since they may roll dice. */
export function say(frame: Frame, speaker: CharacterState, { parts }: Text, path: string): void {
  const words = parts.map((part) => (typeof part === 'string' ? part : fill(frame, part))).join('');
  const isNobody = speaker.index === NONE;
  frame.scene.countWork(words.length / CHARACTERS_PER_EFFECT, path);
  frame.scene.events?.push({
    type: 'said',
    words,
    speaker: isNobody ? null : speaker.name,
    speakerId: isNobody ? null : speaker.id,
  });
}
