import { verdictOf } from '../battle/verdict.js';
import type { GameListing, Snapshot } from './host.js';

export const titleOfGame = ({ view }: Snapshot): string => view.encounter?.name ?? 'Skirmish';

export function listingOf(id: string, snapshot: Snapshot): GameListing {
  const { view, teams, versus } = snapshot;
  return {
    id,
    title: titleOfGame(snapshot),
    icon: view.encounter?.icon,
    round: view.round,
    versus,
    result: view.outcome && verdictOf(view.outcome, teams).title,
  };
}
