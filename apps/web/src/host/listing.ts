import type { CampaignView } from '@turnwright/game-core';
import { namesOf, say, verdictOf } from '@turnwright/protocols/internal/wording';
import type { GameListing, Snapshot } from './host.js';

export const titleOfGame = ({ view, campaign }: Snapshot): string =>
  (campaign?.campaign ?? view.encounter)?.name ?? 'Skirmish';

function standingOf(campaign: CampaignView): Pick<GameListing, 'icon' | 'progress' | 'result'> {
  const { stage, canRetry, party, fightsWon: fights } = campaign;
  const level = Math.max(...party.map((hero) => hero.level));
  // One that may be tried again is not over, and so its seat is never dropped.
  const isLost = stage === 'lost' && !canRetry;
  const result = stage === 'won' ? say('verdict-victory') : isLost ? say('verdict-defeat') : null;
  const progress = say(canRetry ? 'progress-retry' : 'progress-continue', { level, fights });
  return { icon: campaign.campaign.icon, progress, result };
}

export function listingOf(id: string, snapshot: Snapshot): GameListing {
  const { view, campaign, teams, versus } = snapshot;
  const own =
    campaign?.party ?? view.characters.filter((one) => one.team === teams[0] && !one.summoned);
  const party = namesOf(own);
  const game = { id, title: titleOfGame(snapshot), versus, party, playedAt: Date.now() };
  if (campaign) return { ...game, campaign: campaign.campaign.key, ...standingOf(campaign) };
  return {
    ...game,
    icon: view.encounter?.icon,
    round: view.round,
    result: view.outcome && verdictOf(view.outcome, teams).title,
  };
}
