import type { CharacterView, GameView, Label } from '@turnwright/game-core';
import type { BattleEvent, Labels } from './types.js';

/** What the screen shows at one moment. Between two views, events move it along. */
export type Board = Pick<GameView, 'round' | 'turn' | 'order' | 'characters' | 'outcome'>;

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
  labels: Labels,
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
      return { style: labelIn(labels.styles, event.style, event.styleName) };
    case 'conditionApplied': {
      const { condition, conditionName, stacks, turns, cause } = event;
      const label = labelIn(labels.conditions, condition, conditionName);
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

export function advance(board: Board, event: BattleEvent, labels: Labels): Board {
  // A round that release 1.0 stored has no order, and is shown without one.
  if (event.type === 'roundStarted')
    return { ...board, round: event.round, order: event.order ?? [] };
  if (event.type === 'turnStarted') return { ...board, turn: event.character };
  if (event.type === 'gameEnded')
    return { ...board, turn: null, outcome: { winner: event.winner } };
  if (!('character' in event)) return board;
  return {
    ...board,
    characters: board.characters.map((one) =>
      one.id === event.character ? { ...one, ...changeTo(one, event, labels) } : one,
    ),
  };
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
