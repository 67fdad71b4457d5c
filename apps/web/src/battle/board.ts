import type { CharacterView, GameView, Label } from '@turnwright/game-core';
import type { BattleEvent, Catalogue } from './types.js';

/** What the table shows at one moment. Between two views, events move it along. */
export type Board = Pick<GameView, 'round' | 'turn' | 'order' | 'characters' | 'outcome'>;

export function labelIn(labels: readonly Label[], key: string, name: string): Label {
  return labels.find((label) => label.key === key) ?? { key, name, description: null, icon: null };
}

/** The table before the first event. Each `joined` event then sets a character's vitals. */
export function openingBoard({ characters }: GameView, events: readonly BattleEvent[]): Board {
  // No event tells a starting style, so it is known only for those who have never switched.
  const switched = new Set(
    events.flatMap((event) => (event.type === 'styleChanged' ? [event.character] : [])),
  );
  return {
    round: 1,
    turn: null,
    order: [],
    outcome: null,
    characters: characters.map((one) => ({
      ...one,
      conditions: [],
      style: switched.has(one.id) ? null : one.style,
    })),
  };
}

function changeTo(
  character: CharacterView,
  event: BattleEvent,
  catalogue: Catalogue,
): Partial<CharacterView> {
  const { conditions } = character;
  switch (event.type) {
    case 'joined':
    case 'leveledUp':
    case 'vitalsChanged': {
      const { health, maxHealth, mana, maxMana } = event;
      return { health, maxHealth, mana, maxMana, alive: health > 0 };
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
      return { style: labelIn(catalogue.styles, event.style, event.styleName) };
    case 'conditionApplied': {
      const { condition, conditionName, stacks, turns, cause } = event;
      const label = labelIn(catalogue.conditions, condition, conditionName);
      const applied = { ...label, stacks, turns, source: cause?.character ?? character.id };
      return { conditions: [...conditions.filter(({ key }) => key !== condition), applied] };
    }
    case 'conditionReduced': {
      const { condition, stacks } = event;
      return {
        conditions: conditions.map((held) => (held.key === condition ? { ...held, stacks } : held)),
      };
    }
    case 'conditionEnded':
      return { conditions: conditions.filter(({ key }) => key !== event.condition) };
    default:
      return {};
  }
}

export function advance(board: Board, event: BattleEvent, catalogue: Catalogue): Board {
  if (event.type === 'roundStarted') return { ...board, round: event.round };
  if (event.type === 'turnStarted') return { ...board, turn: event.character };
  if (event.type === 'gameEnded')
    return { ...board, turn: null, outcome: { winner: event.winner } };
  if (!('character' in event)) return board;
  return {
    ...board,
    characters: board.characters.map((one) =>
      one.id === event.character ? { ...one, ...changeTo(one, event, catalogue) } : one,
    ),
  };
}

/**
 * The order of the round that starts at `events[start]`, which no event gives. It is those who took
 * a turn in it, then those still to, and last whoever will fall before their turn comes.
 */
export function orderOfRound(
  events: readonly BattleEvent[],
  start: number,
  view: GameView,
): string[] {
  const order: string[] = [];
  let index = start + 1;
  for (; index < events.length && events[index]!.type !== 'roundStarted'; index++) {
    const event = events[index]!;
    if (event.type === 'turnStarted') order.push(event.character);
  }
  const toCome = index === events.length ? view.order : [];
  const fighters = view.characters.filter(({ bystander }) => !bystander).map(({ id }) => id);
  return [...new Set([...order, ...toCome, ...fighters])].filter((id) => fighters.includes(id));
}

/** No event tells of a condition's turns running down, so a board from the past does not claim them. */
export function withoutTimers(board: Board): Board {
  return {
    ...board,
    characters: board.characters.map((one) => ({
      ...one,
      conditions: one.conditions.map((held) => ({ ...held, turns: null })),
    })),
  };
}

export function colourOf(teams: readonly string[], team: string | null): string {
  return `var(--team-${Math.max(0, teams.indexOf(team ?? '')) % 4})`;
}

export function teamColour(teams: readonly string[], team: string | null): Record<string, string> {
  return { '--team': colourOf(teams, team) };
}
