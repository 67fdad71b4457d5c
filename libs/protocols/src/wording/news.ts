// Which events a player is told of, and what they come to in a word.
import type { EventType, GameEvent } from '@turnwright/game-core';
import { formatSigned } from './format.js';
import { say } from './language.js';

/** A `detail` is left out where a screen shows it, as a bar shows a price that was paid. */
type Worth = 'news' | 'detail' | 'nothing';

const WORTHS: { readonly [Type in EventType]?: Worth } = {
  chose: 'nothing',
  turnsOrdered: 'nothing',
  replacing: 'nothing',
  benched: 'detail',
  equipped: 'detail',
  shopLeft: 'detail',
  manaPaid: 'detail',
  vitalsChanged: 'detail',
  fightStarted: 'detail',
};

export function worthOf(event: GameEvent): Worth {
  if (event.type === 'statChanged' && event.show === 'hidden') return 'nothing';
  if (event.type === 'bagChanged' && event.how === 'used') return 'detail';
  if (event.type === 'joined' && !event.cause) return 'detail';
  if (event.type === 'poolChanged' && (event.paid || event.amount === 0)) return 'detail';
  return WORTHS[event.type] ?? 'news';
}

/** The events to tell, down to those that are worth `least`. */
export function worthTelling<Event extends GameEvent>(
  events: readonly Event[],
  least: Exclude<Worth, 'nothing'>,
): Event[] {
  // One `grew` sums up the level-ups before it, so this reads backwards.
  const growing = new Set<string>();
  const isTold = (event: GameEvent): boolean => {
    if (event.type === 'grew') growing.add(event.character);
    if (event.type === 'experienceGained') growing.delete(event.character);
    if (event.type === 'leveledUp' && growing.has(event.character)) return false;
    return worthOf(event) === 'news' || worthOf(event) === least;
  };
  return events.toReversed().filter(isTold).reverse();
}

/** What happened to the event's character, such as `−12` or `Miss`. Null if that takes a sentence. */
export function briefly(event: GameEvent): string | null {
  switch (event.type) {
    case 'damaged':
      if (event.amount === 0) return say('brief-no-harm');
      return formatSigned(-event.amount) + (event.critical ? '!' : '');
    case 'healthPaid':
      return formatSigned(-event.amount);
    case 'healed':
    case 'revived':
      return formatSigned(event.amount);
    case 'manaChanged':
      return say('amount-mana', { amount: formatSigned(event.amount) });
    case 'experienceGained':
      return say('amount-experience', { amount: formatSigned(event.amount) });
    case 'poolChanged':
      return `${event.poolName} ${formatSigned(event.amount)}`;
    case 'covered':
      return say('brief-cover');
    case 'deflected':
      return say(event.reflected ? 'brief-reflect' : 'brief-parry');
    case 'delayed':
      return say(event.amount > 0 ? 'brief-later' : 'brief-sooner');
    case 'choiceLost':
      return say('brief-choice-lost', event);
    case 'missed':
      return say('brief-miss');
    case 'conditionResisted':
      return say('brief-resisted');
    case 'conditionApplied':
    case 'turnSkipped':
      return event.conditionName;
    case 'classChanged':
      return event.className;
    case 'styleChanged':
      return event.styleName;
    default:
      return null;
  }
}
