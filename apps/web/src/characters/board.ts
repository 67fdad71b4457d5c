import type {
  CharacterView,
  ConditionView,
  GameEvent,
  GameView,
  Label,
} from '@turnwright/game-core';
import type { BattleEvent, Labels } from '../host/types.js';

/** What the screen shows at one moment. Between two views, events move it along. */
export interface Board extends Pick<
  GameView,
  'round' | 'turn' | 'order' | 'characters' | 'chosen' | 'outcome'
> {
  /** Under `choose: first`: all have chosen, and the round's moves are being played. */
  readonly playingChoices?: boolean;
}

export function labelIn(labels: readonly Label[], key: string, name: string): Label {
  return labels.find((label) => label.key === key) ?? { key, name, description: null, icon: null };
}

/** The board before the first event. Each `joined` event then sets a character's vitals. */
export function initialBoard({ characters }: GameView, events: readonly BattleEvent[]): Board {
  // No event tells a starting style, so it is known only for those who have never switched.
  const switched = new Set(
    events.flatMap((event) => (event.type === 'styleChanged' ? [event.character] : [])),
  );
  return {
    round: 1,
    turn: null,
    order: [],
    chosen: [],
    outcome: null,
    characters: characters
      .filter(({ summoned }) => !summoned)
      .map((one) => ({
        ...one,
        conditions: [],
        style: switched.has(one.id) ? null : one.style,
      })),
  };
}

/** Under `copies: perSource` an event names one copy. Otherwise there is only one. */
const isCopy = (held: ConditionView, event: { condition: string; source?: string }): boolean =>
  held.key === event.condition && (event.source ?? held.source) === held.source;

function withPool(one: CharacterView, event: GameEvent<'poolChanged'>): CharacterView {
  const { pool: key, poolName: name, value, max, shared } = event;
  const pools = one.pools.some((pool) => pool.key === key)
    ? one.pools.map((pool) => (pool.key === key ? { ...pool, value, max } : pool))
    : [...one.pools, { key, name, description: null, icon: null, value, max, shared }];
  return { ...one, pools: pools.filter((pool) => pool.max > 0) };
}

function changeTo(
  character: CharacterView,
  event: BattleEvent,
  labels: Labels,
): Partial<CharacterView> {
  const { conditions } = character;
  switch (event.type) {
    case 'joined':
    case 'leveledUp':
    case 'vitalsChanged': {
      const { health, maxHealth, mana, maxMana } = event;
      const pools = ('pools' in event && event.pools) || character.pools;
      return { health, maxHealth, mana, maxMana, pools, alive: health > 0 };
    }
    case 'damaged':
    case 'healed':
    case 'healthPaid':
      return { health: event.health, maxHealth: event.maxHealth };
    case 'revived':
      return { health: event.health, alive: true };
    case 'manaPaid':
    case 'manaChanged':
      return { mana: event.mana, maxMana: event.maxMana };
    case 'defeated':
      return { health: 0, alive: false, conditions: [] };
    case 'styleChanged':
      return { style: labelIn(labels.styles, event.style, event.styleName) };
    case 'conditionApplied': {
      const { condition, conditionName, stacks, turns, cause } = event;
      const label = labelIn(labels.conditions, condition, conditionName);
      const source = event.source ?? cause?.character ?? character.id;
      const others = conditions.filter((held) => !isCopy(held, event));
      return { conditions: [...others, { ...label, stacks, turns, source }] };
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

function charactersAfter(
  characters: Board['characters'],
  event: BattleEvent & { readonly character: string },
  labels: Labels,
): CharacterView[] {
  const subject = characters.find(({ id }) => id === event.character);
  return characters.map((one) => {
    const isTeammate = one.team !== null && one.team === subject?.team;
    if (event.type === 'poolChanged')
      return one === subject || (event.shared && isTeammate) ? withPool(one, event) : one;
    if (one === subject) return { ...one, ...changeTo(one, event, labels) };
    if (event.type !== 'joined' || !isTeammate) return one;
    // Whoever joins last tells what the team's pools have come to.
    const theirs = event.pools?.filter(({ shared }) => shared) ?? [];
    return { ...one, pools: [...one.pools.filter(({ shared }) => !shared), ...theirs] };
  });
}

/** `cast` is everyone who has joined by the last event. A summon walks on from there. */
export function advance(
  board: Board,
  event: BattleEvent,
  labels: Labels,
  cast: Board['characters'],
): Board {
  switch (event.type) {
    case 'roundStarted': {
      // A round that release 1.0 stored has no order, and is shown without one.
      const { round, order = [] } = event;
      return { ...board, round, order, turn: null, playingChoices: false };
    }
    case 'chose':
      return { ...board, turn: null, chosen: [...board.chosen, event.character] };
    case 'turnsOrdered':
      return { ...board, order: event.order, chosen: [], playingChoices: true };
    case 'turnStarted':
      return { ...board, turn: event.character };
    case 'gameEnded':
      return { ...board, turn: null, chosen: [], outcome: { winner: event.winner } };
  }
  if (!('character' in event)) return board;
  const isNew =
    event.type === 'joined' && !board.characters.some(({ id }) => id === event.character);
  const newcomers = cast
    .filter(({ id }) => isNew && id === event.character)
    .map((one) => ({ ...one, conditions: [] }));
  const characters = charactersAfter([...board.characters, ...newcomers], event, labels);
  return { ...board, characters };
}

/** No event tells of a condition's turns running down, or of all that moves a stat, so a board from the past claims neither. */
export function withoutUnknowns(board: Board): Board {
  return {
    ...board,
    characters: board.characters.map((one) => ({
      ...one,
      conditions: one.conditions.map((held) => ({ ...held, turns: null })),
      stats: [],
      immunities: [],
      resistances: [],
    })),
  };
}
