import type { CampaignView, GameEvent, Outcome } from '@turnwright/game-core';
import { say, nameOfKey } from './language.js';

export interface Verdict {
  /** `decided` is for someone who plays no side, or several. */
  readonly result: 'won' | 'lost' | 'fled' | 'drawn' | 'decided';
  readonly title: string;
  readonly sentence: string;
}

export function verdictOf({ winner, fled = [] }: Outcome, teams: readonly string[]): Verdict {
  if (teams.length === 1 && fled.includes(teams[0]!))
    return { result: 'fled', title: say('verdict-escape'), sentence: say('you-escape') };
  if (winner === null)
    return { result: 'drawn', title: say('verdict-draw'), sentence: say('you-draw') };
  if (teams.length !== 1) {
    const title = say('verdict-winner', { team: nameOfKey(winner) });
    return { result: 'decided', title, sentence: `${title}.` };
  }
  return teams[0] === winner
    ? { result: 'won', title: say('verdict-victory'), sentence: say('you-win') }
    : { result: 'lost', title: say('verdict-defeat'), sentence: say('you-lose') };
}

/** Who gave up the field, if anyone did, and whether its clock made it. */
export function concessionOf(events: readonly GameEvent[], hasTimedOut = false): string | null {
  const conceded = events.findLast((event) => event.type === 'conceded');
  const [fled] = events.findLast((event) => event.type === 'gameEnded')?.fled ?? [];
  if (!conceded) return fled === undefined ? null : say('ended-fled', { team: nameOfKey(fled) });
  return say(hasTimedOut ? 'ended-timed-out' : 'ended-conceded', {
    team: nameOfKey(conceded.team),
  });
}

/** The figures of a fight's summary, each with its heading's message. */
export const SUMMARY_COLUMNS = [
  ['dealt', 'summary-dealt'],
  ['taken', 'summary-taken'],
  ['healed', 'summary-healed'],
  ['felled', 'summary-felled'],
] as const;

const LOSSES = {
  fight: 'loss-fight',
  draw: 'loss-draw',
  road: 'loss-road',
  story: 'loss-story',
} as const;

/** What ended a campaign, and what trying again would mean. */
export function describeLoss(
  loss: NonNullable<CampaignView['loss']>,
): Record<'why' | 'retry', string> {
  return { why: say(LOSSES[loss]), retry: say(loss === 'road' ? 'retry-road' : 'retry-fight') };
}
