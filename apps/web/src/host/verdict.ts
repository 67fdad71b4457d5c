import type { GameEvent, Outcome } from '@turnwright/game-core';
import { capitalise } from '../ui/format.js';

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

/** Who gave up the field, if anyone did, and whether its clock made it. */
export function concessionOf(events: readonly GameEvent[], hasTimedOut = false): string | null {
  const conceded = events.findLast((event) => event.type === 'conceded');
  if (!conceded) return null;
  return `The team ${capitalise(conceded.team)} ${hasTimedOut ? 'ran out of time too often' : 'conceded'}.`;
}
