import type { EventType } from '@turnwright/game-core';
import { isAlarm } from '../rescue/camp.js';
import { formatNumber } from '../ui/format.js';
import type { BattleEvent } from './types.js';

/** How long each event is shown at normal speed, in milliseconds. The rest pass at once. */
const DURATIONS_MS: Partial<Record<EventType, number>> = {
  acted: 520,
  waited: 420,
  turnSkipped: 520,
  missed: 480,
  damaged: 480,
  healed: 480,
  healthPaid: 380,
  manaChanged: 200,
  defeated: 650,
  revived: 650,
  conditionApplied: 380,
  conditionResisted: 380,
  conditionEnded: 220,
  styleChanged: 380,
  conceded: 400,
};

export function durationOf(event: BattleEvent): number {
  return isAlarm(event) ? 1300 : (DURATIONS_MS[event.type] ?? 0);
}

/** A word or a number that floats up from a character. */
export interface Cue {
  readonly character: string;
  readonly text: string;
  readonly tone: 'harm' | 'critical' | 'heal' | 'mana' | 'note';
}

function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${formatNumber(Math.abs(amount))}`;
}

export function cueOf(event: BattleEvent): Cue | null {
  if (!('character' in event)) return null;
  const cue = (tone: Cue['tone'], text: string): Cue => ({
    character: event.character,
    tone,
    text,
  });
  switch (event.type) {
    case 'damaged':
      if (event.amount === 0) return cue('note', 'No harm');
      return event.critical
        ? cue('critical', `${signed(-event.amount)}!`)
        : cue('harm', signed(-event.amount));
    case 'healthPaid':
      return cue('harm', signed(-event.amount));
    case 'healed':
    case 'revived':
      return cue('heal', signed(event.amount));
    case 'manaChanged':
      return cue('mana', `${signed(event.amount)} mana`);
    case 'missed':
      return cue('note', 'Miss');
    case 'conditionResisted':
      return cue('note', 'Resisted');
    case 'conditionApplied':
    case 'turnSkipped':
      return cue('note', event.conditionName);
    case 'styleChanged':
      return cue('note', event.styleName);
    default:
      return null;
  }
}
