import { inText } from '../mechanics/speech.js';
import type { Blank } from '../model/campaign.js';
import type { Passage } from '../model/events.js';
import { unlessFault } from '../model/fault.js';
import { Frame } from '../model/frame.js';
import { sceneWithoutDice } from '../play/view.js';
import { findCharacter } from '../state/roster.js';
import { remembering, type Journey } from './journey.js';
import type { Told } from './state.js';

// A campaign's texts, and what fills their blanks.

function nameOf({ state: { party, away }, campaign }: Journey, id: string): string | undefined {
  return (
    (findCharacter(party, id) ?? (away && findCharacter(away, id)))?.name ?? campaign.names.get(id)
  );
}

function fill(journey: Journey, { source, amount }: Blank, { values }: Told): string {
  if (!amount) return nameOf(journey, source)!;
  // A patch may have added the blank since the text was told.
  const workOut = (): number =>
    amount(new Frame(sceneWithoutDice(journey.ruleset, journey.state.party), journey.frame().user));
  const value = values?.find(([known]) => known === source)?.[1] ?? unlessFault(workOut, null);
  return value === null ? '?' : inText(value);
}

export function passageOf(journey: Journey, told: Told): Passage {
  const { parts, title, speaker, image, music } = journey.campaign.texts[told.text]!;
  const member = speaker === null ? undefined : nameOf(journey, speaker);
  const other = member === undefined ? journey.ruleset.speakers.get(speaker!) : undefined;
  return {
    text: parts
      .map((part) => (typeof part === 'string' ? part : fill(journey, part, told)))
      .join(''),
    ...(title !== null && { title }),
    ...(speaker !== null && { speaker: member ?? other?.name ?? speaker }),
    ...(member !== undefined && { speakerId: speaker! }),
    ...(other?.icon && { speakerIcon: other.icon }),
    ...(other?.image && { speakerImage: other.image }),
    ...(image && { image }),
    ...(music && { music }),
  };
}

export function tell(journey: Journey, text: number): void {
  const { state, campaign } = journey;
  const values = campaign.texts[text]!.parts.flatMap((part) =>
    typeof part === 'string' || !part.amount
      ? []
      : [[part.source, part.amount(journey.frame()) + 0] as const],
  );
  const told = values.length > 0 ? { text, values } : { text };
  state.story = remembering(state.story, told);
  journey.events?.push({ type: 'story', ...passageOf(journey, told) });
}
