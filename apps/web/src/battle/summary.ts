import type { Outcome } from '@turnwright/game-core';
import { capitalise } from '../ui/format.js';
import type { BattleEvent } from './types.js';

export interface Deeds {
  dealt: number;
  taken: number;
  healed: number;
  felled: number;
}

/** What one character did and suffered. Harm from a condition goes to whoever applied it. */
export function deedsOf(id: string, events: readonly BattleEvent[]): Deeds {
  const deeds = { dealt: 0, taken: 0, healed: 0, felled: 0 };
  const appliers = new Map<string, string>();
  for (const event of events) {
    if (!('cause' in event) || !event.cause) continue;
    const { kind, key, character } = event.cause;
    const author = (kind === 'condition' && appliers.get(`${key} ${character}`)) || character;
    const byUs = author === id;
    if (event.type === 'conditionApplied')
      appliers.set(`${event.condition} ${event.character}`, author);
    if ((event.type === 'healed' || event.type === 'revived') && byUs) deeds.healed += event.amount;
    if (event.type === 'defeated' && byUs && event.character !== id) deeds.felled += 1;
    if (event.type !== 'damaged') continue;
    if (event.character === id) deeds.taken += event.amount;
    else if (byUs) deeds.dealt += event.amount;
  }
  return deeds;
}

export interface Verdict {
  readonly title: string;
  readonly icon: string;
  readonly lost: boolean;
}

/** Victory and defeat belong to someone who plays one side. Anyone else is told who won. */
export function verdictOf({ winner }: Outcome, teams: readonly string[]): Verdict {
  if (winner === null) return { title: 'A draw', icon: 'balance', lost: false };
  if (teams.length !== 1)
    return { title: `Victory for ${capitalise(winner)}`, icon: 'crown', lost: false };
  return teams[0] === winner
    ? { title: 'Victory', icon: 'crown', lost: false }
    : { title: 'Defeat', icon: 'skull', lost: true };
}
