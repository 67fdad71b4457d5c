// Moves a view along by one event, so that a screen can show a step as it unfolds. Events hold the
// values that resulted, so no rule is worked out here.
import type {
  CharacterView,
  ConditionView,
  GameEvent,
  GameView,
  Label,
} from '@turnwright/game-core';

/**
 * A view part of the way through a step. It follows the round, the turn, the order, who has chosen and
 * the outcome, and each character's place, class, level, health, mana, pools, style and conditions. No event tells of
 * the rest, nor of a condition's turns running down, nor of who is next to choose. A timeline only moves on
 * as it was foreseen.
 */
export interface Board extends Omit<GameView, 'actions'> {
  /** Under `choose: first`: all have chosen, and the round's moves are being played. */
  readonly playingChoices?: boolean;
}

/** Where to find what events leave out, such as an icon or a summon's stats. */
export interface Lookups {
  readonly conditions?: readonly Label[];
  readonly styles?: readonly Label[];
  readonly characters?: readonly CharacterView[];
}

const labelIn = (labels: readonly Label[] | undefined, key: string, name: string): Label =>
  labels?.find((label) => label.key === key) ?? { key, name, description: null, icon: null };

function newcomer(event: GameEvent<'joined'>, { characters }: Lookups): CharacterView {
  const { character: id, name, className, icon = null, team, level, cause } = event;
  const { health, maxHealth, mana, maxMana, pools = [] } = event;
  const unknown = {
    bystander: false,
    stats: [],
    tags: [],
    gear: [],
    style: null,
    talents: [],
    talentPoints: 0,
  };
  return {
    ...(characters?.find((one) => one.id === id) ?? unknown),
    ...{
      id,
      name,
      class: event.class,
      className,
      icon,
      team,
      level,
      summoned: cause !== undefined,
      position: 'field' as const,
    },
    ...{ health, maxHealth, mana, maxMana, pools, alive: health > 0, conditions: [] },
  };
}

/** Under `copies: perSource` an event names one copy. Otherwise there is only one. */
const isCopy = (held: ConditionView, event: { condition: string; source?: string }): boolean =>
  held.key === event.condition && (event.source ?? held.source) === held.source;

function withPool(one: CharacterView, event: GameEvent<'poolChanged'>): CharacterView {
  const { pool: key, poolName, value, max, shared } = event;
  const pool = { ...labelIn(one.pools, key, poolName), value, max, shared };
  const pools = replaced(one.pools, (old) => old.key === key, pool);
  return { ...one, pools: pools.filter((kept) => kept.max > 0) };
}

/** In the place of the item that it stands for, or else at the end. */
function replaced<Item>(
  items: readonly Item[],
  isOld: (item: Item) => boolean,
  item: Item,
): Item[] {
  return items.some(isOld) ? items.map((old) => (isOld(old) ? item : old)) : [...items, item];
}

function changeTo(one: CharacterView, event: GameEvent, lookups: Lookups): Partial<CharacterView> {
  const { conditions } = one;
  switch (event.type) {
    case 'joined':
    case 'leveledUp':
      return { level: event.level, ...('pools' in event && { pools: event.pools }) };
    case 'defeated':
      return { health: 0, alive: false, conditions: [] };
    case 'benched':
      return { position: 'reserve' };
    case 'swapped':
      return { position: one.position === 'fled' ? 'fled' : 'reserve' };
    case 'fled':
      return { position: 'fled' };
    case 'dismissed':
      return { position: 'gone', conditions: [] };
    case 'revived':
      return { alive: true };
    case 'classChanged': {
      const { image } = lookups.characters?.find(({ id }) => id === event.character) ?? {};
      return {
        class: event.class,
        className: event.className,
        icon: event.icon,
        ...(image && { image }),
      };
    }
    case 'styleChanged':
      return { style: labelIn(lookups.styles, event.style, event.styleName) };
    case 'conditionApplied': {
      const { condition, conditionName, stacks, turns, cause } = event;
      const source = event.source ?? cause?.character ?? one.id;
      const held = {
        ...labelIn(lookups.conditions, condition, conditionName),
        stacks,
        turns,
        source,
      };
      return { conditions: replaced(conditions, (old) => isCopy(old, event), held) };
    }
    case 'conditionReduced': {
      const { stacks } = event;
      return {
        conditions: conditions.map((held) => (isCopy(held, event) ? { ...held, stacks } : held)),
      };
    }
    case 'conditionEnded':
      return { conditions: conditions.filter((held) => !isCopy(held, event)) };
    default:
      return {};
  }
}

/** A latecomer has a place among the others. */
function withNewcomer(
  before: Board['characters'],
  one: CharacterView,
  { characters = [] }: Lookups,
): CharacterView[] {
  const place = characters.findIndex(({ id }) => id === one.id);
  const later = new Set(place < 0 ? [] : characters.slice(place).map(({ id }) => id));
  const next = before.findIndex(({ id }) => later.has(id));
  return before.toSpliced(next < 0 ? before.length : next, 0, one);
}

function charactersAfter(
  before: Board['characters'],
  event: GameEvent & { readonly character: string },
  lookups: Lookups,
): CharacterView[] {
  const isNew = event.type === 'joined' && before.every(({ id }) => id !== event.character);
  const characters = isNew ? withNewcomer(before, newcomer(event, lookups), lookups) : before;
  const subject = characters.find(({ id }) => id === event.character);
  return characters.map((one) => {
    const isTeammate = one.team !== null && one.team === subject?.team;
    if (event.type === 'poolChanged')
      return one === subject || (event.shared && isTeammate) ? withPool(one, event) : one;
    if (one === subject)
      return {
        ...one,
        ...('health' in event && { health: event.health, maxHealth: event.maxHealth }),
        ...('mana' in event && { mana: event.mana, maxMana: event.maxMana }),
        ...(event.type === 'joined' && { alive: event.health > 0 }),
        ...changeTo(one, event, lookups),
      };
    if (event.type === 'swapped' && one.id === event.target) return { ...one, position: 'field' };
    if (event.type !== 'joined' || !isTeammate) return one;
    // Whoever joins last tells what the team's pools have come to.
    const theirs = event.pools?.filter(({ shared }) => shared) ?? [];
    return { ...one, pools: [...one.pools.filter(({ shared }) => !shared), ...theirs] };
  });
}

const LEAVINGS: readonly GameEvent['type'][] = [
  'defeated',
  'swapped',
  'fled',
  'dismissed',
  'interrupted',
];

/** The view after one more event, for a screen that shows a step as it unfolds. */
export function applyEvent(view: Board, event: GameEvent, lookups: Lookups = {}): Board {
  switch (event.type) {
    case 'roundStarted': {
      // A round that release 1.0 stored has no order, and is shown without one.
      const { round, order = [] } = event;
      return {
        ...view,
        round,
        order: view.onTimeline ? view.order : order,
        turn: null,
        replacing: false,
        playingChoices: false,
      };
    }
    case 'chose':
      return { ...view, turn: null, chosen: [...new Set([...view.chosen, event.character])] };
    case 'turnsOrdered':
      return { ...view, order: event.order, chosen: [], choices: [], playingChoices: true };
    case 'turnStarted': {
      const passed = view.onTimeline ? Math.max(0, view.order.indexOf(event.character)) : 0;
      return { ...view, turn: event.character, replacing: false, order: view.order.slice(passed) };
    }
    case 'conceded':
      return { ...view, replacing: false };
    case 'replacing':
      return { ...view, turn: event.character, replacing: true };
    case 'gameEnded':
      return {
        ...view,
        turn: null,
        replacing: false,
        chosen: [],
        choices: [],
        outcome: { winner: event.winner, ...(event.fled && { fled: event.fled }) },
      };
  }
  if (!('character' in event)) return view;
  const order = view.order.filter((id) => !LEAVINGS.includes(event.type) || id !== event.character);
  const replacing = view.replacing && event.type !== 'swapped';
  return {
    ...view,
    order,
    replacing,
    characters: charactersAfter(view.characters, event, lookups),
  };
}
