import type { EventType, GameEvent } from '@turnwright/game-core';
import { isAlarm } from '../rescue/camp.js';
import { signed } from '../ui/format.js';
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
  turnsOrdered: 900,
  choiceLost: 700,
  covered: 650,
};

/** A price was on the action's button, and a moved maximum shows on the bar. */
export const isGainOrLoss = ({ paid, amount }: GameEvent<'poolChanged'>): boolean =>
  !paid && amount !== 0;

export function durationOf(event: BattleEvent): number {
  if (event.type === 'joined') return event.cause ? 650 : 0;
  if (event.type === 'poolChanged') return isGainOrLoss(event) ? 220 : 0;
  return isAlarm(event) ? 1300 : (DURATIONS_MS[event.type] ?? 0);
}

/** A word or a number that floats up from a character. */
export interface Cue {
  readonly character: string;
  readonly text: string;
  readonly tone: 'harm' | 'critical' | 'heal' | 'mana' | 'pool' | 'note';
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
    case 'poolChanged':
      return cue('pool', `${event.poolName} ${signed(event.amount)}`);
    case 'covered':
      return cue('note', 'Cover!');
    case 'choiceLost':
      return cue('note', `No ${event.actionName}`);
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
