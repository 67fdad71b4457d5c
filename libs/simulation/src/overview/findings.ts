// What an overview comes to, in sentences.
import { formatPercent, plural, roundPercent } from '@turnwright/protocols/internal/wording';
import { ablationVerdicts } from '../lab/conclusions.js';
import type { CampaignSummary, FightSummary, Overview } from './overview.js';

const MOST_NAMED = 6;
/** A fight is a sure thing, either way, within this of 0 or 1. */
const SURE = 0.05;
/** Differences that are worth a sentence: in levels, and in win rates. */
const STEEP = 5;
const WIDE = 0.2;

function some(names: readonly string[]): string {
  const all = [...new Set(names)];
  const more = all.length - MOST_NAMED;
  return more > 1 ? `${all.slice(0, MOST_NAMED).join(', ')} and ${more} more` : all.join(', ');
}

const namesOf = (things: readonly { name: string }[]): string =>
  some(things.map(({ name }) => name));

/** The sentence about these fights, if there are any. */
const about = (fights: readonly FightSummary[], what: string): string[] =>
  fights.length === 0
    ? []
    : [
        `${plural(fights.length, 'fight')} ${fights.length === 1 ? 'is' : 'are'} ${what}: ${namesOf(fights)}.`,
      ];

/** In a campaign's fights, the party as written only stands in for the one that arrives. */
function loneFights({ fights, campaigns }: Overview): FightSummary[] {
  const onRoad = new Set(
    campaigns.flatMap(({ careful }) => careful.fights.map(({ name }) => name)),
  );
  return fights.filter(({ name }) => !onRoad.has(name));
}

const GIVE_GEAR = "If the players grow by gear or talents, give those to a fight's members.";

/** For a game in which no level tells one fight from another. */
function levellessFindings(overview: Overview): string[] {
  const { target, maxLevel } = overview;
  return [
    `Every fight goes the same at level 1 as at level ${maxLevel}. ${GIVE_GEAR}`,
    ...about(
      loneFights(overview).filter(({ careful }) => careful.fair.level === null),
      `won less than ${roundPercent(target)} of the time`,
    ),
  ];
}

function levelFindings(overview: Overview): string[] {
  const { fights, target, maxLevel } = overview;
  if (fights.length > 0 && fights.every(({ ignoresLevels }) => ignoresLevels))
    return levellessFindings(overview);
  const fair = fights.flatMap(({ name, careful, careless }) =>
    careful.fair.level === null
      ? []
      : { name, level: careful.fair.level, hurried: careless.fair.level },
  );
  const unfair = fights.filter(({ careful }) => careful.fair.level === null);
  const never = [
    ...about(unfair, `not won ${roundPercent(target)} of the time even at level ${maxLevel}`),
    ...about(
      unfair.filter(({ ignoresLevels }) => ignoresLevels),
      `the same at level 1 as at level ${maxLevel}`,
    ).map((sentence) => `${sentence} ${GIVE_GEAR}`),
  ];
  if (fair.length === 0) return never;
  const ranked = fair.toSorted((a, b) => a.level - b.level);
  const [easiest, hardest] = [ranked[0]!, ranked.at(-1)!];
  const range =
    easiest.level === hardest.level
      ? `at level ${easiest.level}`
      : `from level ${easiest.level} (${easiest.name}) to level ${hardest.level} (${hardest.name})`;
  const spikes = fair.flatMap((one, i) => {
    const beside = [fair[i - 1], fair[i + 1]].flatMap((other) => other?.level ?? []);
    const above = one.level - Math.max(...beside);
    return beside.length === 2 && above >= STEEP ? { ...one, above } : [];
  });
  const gaps = fair
    .flatMap((one) => (one.hurried === null ? [] : { ...one, gap: one.hurried - one.level }))
    .sort((a, b) => a.gap - b.gap);
  const [usual, widest] = [gaps[gaps.length >> 1], gaps.at(-1)];
  return [
    `A careful player wins ${roundPercent(target)} of the time ${range}${unfair.length > 0 ? `, in ${fair.length} of ${fights.length} fights` : ''}.`,
    ...never,
    ...(spikes.length > 0
      ? [
          `Far harder than the fights listed on either side: ${some(spikes.sort((a, b) => b.above - a.above).map(({ name, level }) => `${name} (level ${level})`))}.`,
        ]
      : []),
    ...(usual && widest && widest.gap > 0
      ? [
          `A careless player usually needs ${usual.gap > 0 ? `${plural(usual.gap, 'level')} more` : 'the same level'}. Care counts most in ${widest.name}: level ${widest.level} against ${widest.hurried}.`,
        ]
      : []),
  ];
}

const isCarelessBetter = ({ careful, careless }: FightSummary): boolean =>
  careless.interval[0] - careful.interval[1] > WIDE / 2 ||
  (careful.fair.level ?? Infinity) - (careless.fair.level ?? Infinity) >= STEEP;

function writtenFindings(overview: Overview): string[] {
  const fights = loneFights(overview);
  const levels = new Set(fights.map(({ level }) => level));
  const written = levels.size === 1 ? `at level ${[...levels][0]}, as written` : 'as written';
  return [
    ...about(
      fights.filter(
        ({ careful }) => careful.winRate <= SURE && careful.draws <= 0.5 && careful.fled <= 0.5,
      ),
      `all but lost ${written}`,
    ),
    ...about(
      fights.filter(({ careless }) => careless.winRate >= 1 - SURE),
      `won even carelessly ${written}`,
    ),
    ...about(
      fights.filter(({ careful }) => careful.draws > 0.5),
      `mostly drawn ${written}`,
    ),
    ...about(
      fights.filter(({ careful }) => careful.fled > 0.5),
      `mostly fled or called off ${written}`,
    ),
    ...about(
      fights.filter(isCarelessBetter),
      'won more often by the careless bot, so the careful one lacks `tactics` that suit these rules',
    ),
  ];
}

function campaignFindings({ name, careful, careless, ablation }: CampaignSummary): string[] {
  const [worst] = careful.fights.toSorted((a, b) => b.lostHere - a.lostHere);
  const falls =
    careful.lostOnRoad > (worst?.lostHere ?? 0)
      ? ` It is most often lost between fights, by ${formatPercent(careful.lostOnRoad)} of careful players.`
      : worst?.lostHere
        ? ` It is most often lost at ${worst.name}, by ${formatPercent(worst.lostHere)} of careful players.`
        : '';
  const lopsided = careful.choices.flatMap(({ options }) => {
    const [best, ...rest] = options
      .filter(({ winRate }) => winRate !== null)
      .sort((a, b) => b.winRate! - a.winRate!);
    const last = rest.at(-1);
    const isWide =
      last && best!.winRate! - last.winRate! > WIDE && best!.interval![0] > last.interval![1];
    return isWide
      ? `Those who choose ${best!.name} finish ${formatPercent(best!.winRate!)} of the time, and those who choose ${last.name} ${formatPercent(last.winRate!)}.`
      : [];
  });
  const isDrawn = careful.choices.some(
    ({ options }) => options.filter(({ taken }) => taken > 0).length > 1,
  );
  const verdicts = ablationVerdicts({
    ...ablation,
    without: ablation.without.filter(({ verdict }) => verdict !== 'unused'),
  });
  return [
    `${name} is finished by ${formatPercent(careful.winRate)} of careful players, and by ${formatPercent(careless.winRate)} of careless ones.${falls}`,
    ...(isDrawn
      ? [
          'The bots draw lots between options and shop by rule of thumb, so a player who chooses well does better. Give an option or a ware a `pick` to steer them.',
        ]
      : []),
    ...[...lopsided, ...verdicts].map((sentence) => `${name}. ${sentence}`),
  ];
}

function actionFindings({ actions }: Overview): string[] {
  const unused = (side: string, who: string): string[] => {
    const all = actions.filter((one) => one.side === side && one.usedIn === 0);
    return all.length > 0 ? [`${who} never used ${namesOf(all)}.`] : [];
  };
  return [
    ...actions.flatMap(({ name, isTooStrong, damageShare, without }) =>
      isTooStrong
        ? `${name} may be too strong. It deals ${formatPercent(damageShare)} of the players' damage, and without it they win ${Math.round(-100 * without!)} points less often.`
        : [],
    ),
    ...unused('players', 'A careful player'),
    ...unused('enemies', 'The enemies'),
  ];
}

function importFindings({ omitted, fights }: Overview): string[] {
  const touched = fights.filter(({ omissions }) => omissions.length > 0).length;
  return omitted.length === 0
    ? []
    : [
        `The import left out or changed ${plural(omitted.length, 'thing')}. ${touched === 0 ? 'No fight is known to meet any of them' : `The figures of ${plural(touched, 'fight')} may differ from the source's because of them`}.`,
      ];
}

/** What an overview found, in words, with what matters most first. */
export function findingsOf(overview: Overview): string[] {
  return [
    ...(overview.stopped ? ['The run was stopped, so some fights or campaigns are missing.'] : []),
    ...overview.campaigns.flatMap(campaignFindings),
    ...levelFindings(overview),
    ...writtenFindings(overview),
    ...actionFindings(overview),
    ...importFindings(overview),
  ];
}
