import type { CampaignView, EventType, GameEvent, Label } from '@turnwright/game-core';
import {
  briefly,
  formatSigned,
  say,
  withoutStop,
  worthOf,
} from '@turnwright/protocols/internal/wording';
import type { BattleEvent } from '../host/types.js';
import { iconOfClass } from '@turnwright/session/internal/look';

/** Something small that befell the party. */
export interface Note {
  readonly icon: string | null;
  readonly image?: string | null;
  readonly text: string;
  /** The key of what was found, which may be gear. */
  readonly gear?: string;
}

export type Passage =
  | { readonly kind: 'story'; readonly told: GameEvent<'story'> }
  | { readonly kind: 'notes'; readonly notes: Note[] }
  | { readonly kind: 'levels'; readonly heroes: GameEvent<'grew'>[] };

/** The index of the first event since the party last moved on: after a fight, a shop, a retry, or a choice that does not come again. */
export function lastMovedOn({ options }: CampaignView, events: readonly BattleEvent[]): number {
  // Each ware of the shop at hand can be taken once, and taking it was no move along the road.
  const wares = new Set(
    options.filter(({ refusal }) => refusal?.code === 'NO_USES_LEFT').map(({ option }) => option),
  );
  const isIt = (event: BattleEvent): boolean =>
    event.type === 'gameEnded' ||
    event.type === 'shopLeft' ||
    event.type === 'turnedBack' ||
    (event.type === 'optionChosen' && !wares.delete(event.option));
  const last = events.findLastIndex(isIt);
  return events[last]?.type === 'turnedBack' ? last : last + 1;
}

const ICONS: Partial<Record<EventType, string>> = {
  joined: 'figure',
  left: 'figure',
  learned: 'book',
  talentGained: 'star',
  classChanged: 'upgrade',
  healed: 'health',
  revived: 'revive',
  damaged: 'claw',
  defeated: 'skull',
  manaChanged: 'mana',
  conditionApplied: 'sparkles',
  conditionEnded: 'sparkles',
  styleChanged: 'sparkles',
  statChanged: 'upgrade',
  turnedBack: 'again',
  said: 'shout',
};

function noteOf(event: BattleEvent, { party, bag, items }: CampaignView): Note | null {
  const note = (text: string, { icon, image }: Partial<Label> = {}): Note => ({
    icon: icon ?? ICONS[event.type] ?? 'bag',
    image,
    text,
  });
  if (event.type === 'joined') {
    const { image } = party.find(({ id }) => id === event.character) ?? {};
    return note(say('brief-joins', event), { icon: event.icon ?? iconOfClass(event.class), image });
  }
  if (worthOf(event) !== 'news') return null;
  switch (event.type) {
    case 'gearFound': {
      const piece = [...bag, ...party.flatMap(({ gear }) => gear)].find(
        ({ key }) => key === event.gear,
      );
      return { ...note(event.gearName, piece), gear: event.gear };
    }
    case 'bagChanged': {
      const { ware, wareName: name, amount } = event;
      const label = [...items, ...bag].find(({ key }) => key === ware);
      if (amount < 0) return note(withoutStop(event.text), label);
      return { ...note(say('so-many', { name, count: amount }), label), gear: ware };
    }
    case 'poolChanged': {
      const pool = party[0]?.pools.find(({ key }) => key === event.pool);
      return note(`${event.shared ? '' : `${event.name}: `}${briefly(event)}`, pool);
    }
    case 'healed': {
      const health = say('amount-health', { amount: formatSigned(event.amount) });
      return event.amount > 0 ? note(`${event.name} ${health}`) : null;
    }
    case 'manaChanged':
      return note(`${event.name} ${briefly(event)}`);
    default:
      return ICONS[event.type] ? note(withoutStop(event.text)) : null;
  }
}

/** Equal shares of experience are told once. */
function experienceNote(
  event: GameEvent<'experienceGained'>,
  all: readonly GameEvent[],
): Note | null {
  const shares = all.filter((other) => other.type === 'experienceGained');
  const isEqual = shares.every(({ amount }) => amount === event.amount);
  if (isEqual && event.character !== shares[0]!.character) return null;
  return { icon: 'star', text: `${isEqual ? '' : `${event.name} `}${briefly(event)}` };
}

function isOwnDoing(event: GameEvent): boolean {
  if (event.type === 'bagChanged') return event.how === 'bought' || event.how === 'sold';
  return event.type === 'acted' || event.type === 'talentGained'
    ? !event.cause
    : event.type === 'optionChosen';
}

/** The events as passages, in order. What the player did since arriving is left to the party's cards. */
export function taleOf(campaign: CampaignView, events: readonly BattleEvent[]): Passage[] {
  const tale: Passage[] = [];
  let notes: Note[] = [];
  let heroes: GameEvent<'grew'>[] = [];
  function endPassage(): void {
    if (notes.length > 0) tale.push({ kind: 'notes', notes });
    if (heroes.length > 0) tale.push({ kind: 'levels', heroes });
    [notes, heroes] = [[], []];
  }

  // Those who set out together do not join anything.
  let isQuiet =
    events[0]?.type === 'joined' && campaign.road.every(({ status }) => status !== 'passed');
  for (const event of events) {
    if (event.type === 'story') {
      endPassage();
      tale.push({ kind: 'story', told: event });
      isQuiet = false;
    } else if (event.type === 'grew') heroes.push(event);
    else if (isOwnDoing(event)) isQuiet = true;
    else if (!isQuiet) {
      const isShare = event.type === 'experienceGained';
      const note = isShare ? experienceNote(event, events) : noteOf(event, campaign);
      if (note) notes.push(note);
    }
  }
  endPassage();
  return tale;
}

const ANSWERS: readonly EventType[] = [
  'gearFound',
  'bagChanged',
  'equipped',
  'unequipped',
  'missed',
  'joined',
  'arranged',
];

/** What came of one order given between fights, in a line. */
export function answerOf(events: readonly BattleEvent[]): string {
  const isTold = (event: BattleEvent): boolean =>
    ANSWERS.includes(event.type) ||
    (worthOf(event) === 'news' && (event.type === 'poolChanged' || event.type in ICONS));
  return events
    .filter(isTold)
    .map(({ text }) => text)
    .join(' ');
}
