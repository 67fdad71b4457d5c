import type { Ruleset } from '@turnwright/game-core';
import { activeOf } from '@turnwright/game-core/internal/engine';
import { itemNames, replaced, type Path } from '@turnwright/game-core/internal/format';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { findTeam, matchupOf, type Matchup } from '../battles/matchup.js';
import { winRateOf, type WinRate } from '../battles/report.js';
import { runOf, type StudyOptions } from '../battles/simulate.js';
import { LabError } from '../errors.js';
import { CONFIDENCE } from '../stopping.js';
import { race } from './race.js';
import { seriesOf, type BattleScheduler } from './scheduler.js';
import { recompile } from './values.js';
import { distinct, warningsOf, type StudyWarning } from './warnings.js';

/** Which classes to mix in a team's places. */
export interface PartiesOptions extends StudyOptions {
  readonly classes: readonly string[];
  /** Whose places are filled. The default is the first team. */
  readonly team?: string;
}

/** One mix of classes, and how often it wins. */
export interface PartyReport extends WinRate {
  /** One for each place, in the order asked, and with those who begin before the reserves. */
  readonly classes: readonly string[];
  /** Few, where it soon fell behind. */
  readonly battles: number;
}

/** Every mix of classes, ranked. */
export interface PartiesReport {
  readonly kind: 'parties';
  readonly encounter: string;
  readonly team: string;
  /** The most that a party played. */
  readonly battles: number;
  /** The chance that no party wins three points more often than the first. Null for a given number of battles. */
  readonly confidence: number | null;
  readonly stopped: boolean;
  /** The best first. When the run was stopped some may be missing, and no class is judged. */
  readonly parties: readonly PartyReport[];
  /** A party of several of this class alone is the best, and beats all without it beyond luck. */
  readonly tooStrong: readonly string[];
  /** Every party with this class does as well with another in its place, and the best do better beyond luck. */
  readonly neverWorthTaking: readonly string[];
  readonly warnings: readonly StudyWarning[];
}

const MOST_MIXES = 500;
const FEWEST_TO_JUDGE = 150;

type Member = NonNullable<Ruleset['definition']['encounters']>[string]['teams'][string][number];

function mixesOf(classes: readonly string[], places: number): string[][] {
  if (places === 0) return [[]];
  return classes.flatMap((first, i) =>
    mixesOf(classes.slice(i), places - 1).map((rest) => [first, ...rest]),
  );
}

/** The team's members with each `count` written out, and each with the id that it has now. */
function placesOf(
  { ruleset: { definition }, encounter }: Matchup,
  t: number,
): { path: Path; places: Member[] } {
  const { key, members } = encounter.teams[t]!;
  const [path, entries]: [Path, Member[]] =
    encounter.kind === 'campaign'
      ? [
          ['campaigns', encounter.key, 'party'],
          t === 0 ? definition.campaigns![encounter.key]!.party : [],
        ]
      : [
          ['encounters', encounter.key, 'teams', key],
          definition.encounters![encounter.key]!.teams[key]!,
        ];
  const names = itemNames(entries, path);
  const places = entries.flatMap((entry, i): Member[] => {
    const isCopy = (id: string): boolean =>
      id === names[i] ||
      (!names.includes(id) && id.startsWith(names[i]!) && /^\d+$/.test(id.slice(names[i]!.length)));
    const copies = members.filter(({ id }) => isCopy(id));
    return copies.length === 0
      ? [{ ...entry, count: 0 }]
      : copies.map(({ id }) => ({ ...entry, id, count: 1 }));
  });
  return { path, places };
}

const isOpen = ({ bystander, count, arrives }: Member): boolean =>
  !bystander && !arrives && count !== 0;

/** Order counts for nothing, but who begins and who waits in reserve does. */
const startersAndBench = <Item>(items: readonly Item[], active: number): [Item[], Item[]] => [
  items.slice(0, active),
  items.slice(active),
];

function countMixes(classes: number, places: number): number {
  let count = 1;
  for (let i = 1; i <= places; i++) count = Math.round((count * (classes - 1 + i)) / i);
  return count;
}

/** A place keeps its level, gear and all else. Where the mix has its own class, it keeps that too. */
function seat(places: readonly Member[], mix: readonly string[], active: number): Member[] {
  const seated = new Map<Member, string>();
  startersAndBench(places.filter(isOpen), active).forEach((group, i) => {
    const left = startersAndBench(mix, active)[i]!;
    const changing = group.filter(
      (place) => !(left.includes(place.class) && left.splice(left.indexOf(place.class), 1)),
    );
    for (const place of changing) seated.set(place, left.shift()!);
  });
  return places.map((place) => ({ ...place, class: seated.get(place) ?? place.class }));
}

/** With `isPossible`, it names the classes that more battles might condemn. */
function judge(
  classes: readonly string[],
  parties: readonly PartyReport[],
  active: number,
  isPossible: boolean,
): Pick<PartiesReport, 'tooStrong' | 'neverWorthTaking'> {
  const best = parties[0]!;
  const keyOf = (mix: readonly string[]): string =>
    startersAndBench(mix, active)
      .flatMap((group) => group.sort())
      .join();
  const rates = new Map(parties.map((party) => [keyOf(party.classes), party]));
  const isBehind = (party: PartyReport | undefined): boolean =>
    party !== undefined && party.interval[1] < best.interval[0];
  const isReplaceable = ({ classes: mix, winRate, interval }: PartyReport, key: string): boolean =>
    classes.some((other) => {
      const instead = rates.get(keyOf(mix.with(mix.indexOf(key), other)))!;
      return (
        other !== key &&
        (isPossible ? instead.interval[1] >= interval[0] : instead.winRate >= winRate)
      );
    });
  return {
    tooStrong: classes.filter(
      (key) =>
        // With one place, every party has one class alone.
        best.classes.length > 1 &&
        best.classes.every((one) => one === key) &&
        isBehind(parties.find((party) => !party.classes.includes(key))),
    ),
    neverWorthTaking: classes.filter((key) => {
      const having = parties.filter((party) => party.classes.includes(key));
      return isBehind(having[0]) && having.every((party) => isReplaceable(party, key));
    }),
  };
}

export async function rankParties(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: PartiesOptions,
): Promise<PartiesReport> {
  const run = runOf(options, 'encounter', 'classes', 'team');
  const matchup = matchupOf(ruleset, options.encounter, options);
  const t = findTeam(matchup.encounter, options.team);
  const classes = [...new Set(options.classes)];
  const known = ruleset.traitsByKey.class;
  const stranger = classes.find((key) => !known.has(key));
  if (stranger !== undefined)
    throw new LabError(unknownWord('class', String(stranger), known.keys()));
  const { path, places } = placesOf(matchup, t);
  const open = places.filter(isOpen).length;
  if (classes.length === 0 || open === 0)
    throw new LabError('name at least one class, and a team that has places');
  const fight = ruleset.encounters.get(matchup.encounter.key);
  const team = matchup.encounter.teams[t]!.key;
  const active = Math.min(
    open,
    activeOf(ruleset, fight === matchup.encounter ? fight : null, team),
  );
  const count = countMixes(classes.length, active) * countMixes(classes.length, open - active);
  if (count > MOST_MIXES)
    throw new LabError(
      `${classes.length} classes in ${open} places make ${count} mixes, and the most is ${MOST_MIXES}. Name fewer classes`,
    );
  scheduler.expect(count * run.battles);
  const mixes = mixesOf(classes, active).flatMap((starters) =>
    mixesOf(classes, open - active).map((bench) => [...starters, ...bench]),
  );
  const all = mixes.map((mix) => {
    const about = `the party ${mix.join(', ')}`;
    const varied = recompile(replaced(ruleset.definition, path, seat(places, mix, active)), about);
    const variant = { about: `with ${about}` };
    return seriesOf({ ...matchupOf(varied, options.encounter, options), variant });
  });
  const leaders = await race(scheduler, all, t, run);
  const ranked = (): PartyReport[] =>
    all
      .map((one, i) => ({
        one,
        party: { classes: mixes[i]!, battles: one.tally.battles, ...winRateOf(one.tally, t) },
      }))
      .filter(({ party }) => party.battles > 0)
      .sort(
        (a, b) =>
          Number(leaders.includes(b.one)) - Number(leaders.includes(a.one)) ||
          b.party.winRate - a.party.winRate,
      )
      .map(({ party }) => party);
  const verdicts = (isPossible = false): ReturnType<typeof judge> =>
    scheduler.stopped
      ? { tooStrong: [], neverWorthTaking: [] }
      : judge(classes, ranked(), active, isPossible);
  // Those that dropped out early are too little known to condemn a class by.
  if (run.stopsWhenSure && verdicts(true).neverWorthTaking.length > 0)
    for (const one of all) await scheduler.extend([one], run.seed, FEWEST_TO_JUDGE);
  return {
    kind: 'parties',
    encounter: matchup.encounter.key,
    team,
    battles: Math.max(...all.map(({ tally }) => tally.battles)),
    confidence: run.stopsWhenSure ? CONFIDENCE : null,
    stopped: scheduler.stopped,
    warnings: distinct(
      all.flatMap(({ matchup: mixed, tally }) =>
        tally.battles < Math.min(run.battles, FEWEST_TO_JUDGE)
          ? []
          : warningsOf(mixed, run.seed, tally),
      ),
    ),
    parties: ranked(),
    ...verdicts(),
  };
}
