import type { GameEvent } from '@turnwright/game-core';
import { signed } from '../ui/format.js';
import type { BattleEvent } from '../host/types.js';

/** A price was on the action's button, and a moved maximum shows on the bar. */
export const isGainOrLoss = ({ paid, amount }: GameEvent<'poolChanged'>): boolean =>
  !paid && amount !== 0;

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
