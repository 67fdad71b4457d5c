import type { CampaignView, Outcome } from '@turnwright/game-core';
import { language, nameOfKey, say, verdictOf } from '@turnwright/protocols/internal/wording';
import type { GameListing } from './host.js';
import { type PlainSnapshot } from './shown-snapshot.js';

type Standing = NonNullable<GameListing['standing']>;
type ListedVerdict = NonNullable<GameListing['verdict']>;
type Ending = Pick<GameListing, 'verdict' | 'result'>;

const VERDICTS = {
  won: 'verdict-victory',
  lost: 'verdict-defeat',
  fled: 'verdict-escape',
  drawn: 'verdict-draw',
  decided: 'verdict-winner',
} as const;

export function isStoredStanding(stored: unknown): boolean {
  const { level, fights, canRetry }: Standing = Object(stored);
  return Number.isInteger(level) && Number.isInteger(fights) && typeof canRetry === 'boolean';
}

export function isStoredVerdict(stored: unknown): boolean {
  const { kind, winner }: ListedVerdict = Object(stored);
  return Object.hasOwn(VERDICTS, kind) && (winner === null || typeof winner === 'string');
}

const sayStanding = (standing: Standing): string =>
  say(standing.canRetry ? 'progress-retry' : 'progress-continue', standing);

const sayVerdict = ({ kind, winner }: ListedVerdict): string =>
  say(VERDICTS[kind], { team: winner === null ? '' : nameOfKey(winner) });

const ending = (verdict: ListedVerdict | null): Ending => ({
  verdict,
  result: verdict && sayVerdict(verdict),
});

export const endingOf = (outcome: Outcome | null, teams: readonly string[]): Ending =>
  ending(outcome && { kind: verdictOf(outcome, teams).result, winner: outcome.winner });

export const titleOfSnapshot = ({ view, campaign }: PlainSnapshot): string =>
  (campaign?.campaign ?? view.encounter)?.name ?? say('common-skirmish');

function standingOf(campaign: CampaignView): Omit<GameListing, 'id'> {
  const { stage, canRetry, party, fightsWon: fights } = campaign;
  const standing = { level: Math.max(...party.map((hero) => hero.level)), fights, canRetry };
  // One that may be tried again is not over, and so its seat is never dropped.
  const isOver = stage === 'won' || (stage === 'lost' && !canRetry);
  return {
    icon: campaign.campaign.icon,
    standing,
    progress: sayStanding(standing),
    ...ending(isOver ? { kind: stage, winner: null } : null),
  };
}

export function listingOf(id: string, snapshot: PlainSnapshot): GameListing {
  const { view, campaign, teams, versus } = snapshot;
  const own =
    campaign?.party ?? view.characters.filter((one) => one.team === teams[0] && !one.summoned);
  const party = own.map(({ name }) => name).join(', ');
  const game = { id, title: titleOfSnapshot(snapshot), versus, party, playedAt: Date.now() };
  if (campaign) return { ...game, campaign: campaign.campaign.key, ...standingOf(campaign) };
  return {
    ...game,
    isSkirmish: !view.encounter,
    icon: view.encounter?.icon,
    round: view.round,
    ...endingOf(view.outcome, teams),
  };
}

export const titleOfListing = ({ title, isSkirmish }: GameListing): string | undefined =>
  isSkirmish ? say('common-skirmish') : title && language().text(title);

export const partyOfListing = ({ party }: GameListing): string | undefined =>
  party
    ?.split(', ')
    .map((name) => language().text(name))
    .join(', ');

function whereItStands({ verdict, result, standing, progress, round }: GameListing): string {
  if (result) return verdict ? sayVerdict(verdict) : result;
  if (progress) return standing ? sayStanding(standing) : progress;
  return round ? say('saved-from-round', { round }) : say('common-continue');
}

/** In the language in use, unless it was stored with words and no facts. */
export function describeListing(game: GameListing): string {
  const standing = whereItStands(game);
  return game.versus ? say('saved-with-friend', { standing }) : standing;
}
