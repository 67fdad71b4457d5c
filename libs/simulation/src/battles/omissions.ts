import { isMapping } from '@turnwright/game-core/internal/format';
import type { Matchup } from './matchup.js';
import type { ReportWarning } from './warnings.js';
import { lineUpOf } from './line-up.js';

const SECTIONS = [
  'encounters',
  'classes',
  'gear',
  'styles',
  'talents',
  'conditions',
  'actions',
  'items',
] as const;

/** Naming a thing here does not bring it into a fight. */
const ASIDE = new Set(
  'name description say text reason icon image sound music tags immune catches takes remove rewards requires if wornBy'.split(
    ' ',
  ),
);

const MOST_NAMED = 8;

type Omission = NonNullable<Matchup['ruleset']['definition']['omitted']>[number];

/** The paths of the entries that can come into play, such as `actions.fire`. */
function partsInPlay(matchup: Matchup): Set<string> {
  const { encounter, ruleset } = matchup;
  const { definition } = ruleset;
  const isCampaign = encounter.kind === 'campaign';
  const members = isCampaign ? [] : lineUpOf(matchup);
  const level = isCampaign ? Infinity : Math.max(...members.map((one) => one.level));
  const own = isCampaign ? 'campaigns' : 'encounters';
  const parts = new Set([`${own}.${encounter.key}`]);
  const waiting: [string, unknown][] = [
    ['', definition[own]?.[encounter.key]],
    ['', members.flatMap(({ held }) => held.map(({ trait }) => ruleset.traits[trait]!.key))],
    ['', definition.everyone],
  ];
  const reach = (word: string, under: string): void => {
    for (const section of SECTIONS) {
      const [entries = {}, path] = [definition[section], `${section}.${word}`];
      if (
        (section === 'encounters') !== (under === 'fight') ||
        !Object.hasOwn(entries, word) ||
        parts.has(path)
      )
        continue;
      parts.add(path);
      waiting.push(['', entries[word]]);
    }
  };
  for (const [under, data] of waiting) {
    if (typeof data === 'string') reach(data, under);
    else if (Array.isArray(data)) for (const item of data) waiting.push([under, item]);
    else if (isMapping(data) && !('action' in data && Number(data.level) > level))
      for (const [key, part] of Object.entries(data)) {
        if (ASIDE.has(key)) continue;
        // A bag and a gift name their wares as keys.
        if (typeof part === 'number') reach(key, under);
        else waiting.push([key, part]);
      }
  }
  return parts;
}

/** What an import left out, as far as this fight or campaign can meet it. */
export function omissionsIn(matchup: Matchup): Omission[] {
  const { definition } = matchup.ruleset;
  if (!definition.omitted) return [];
  const parts = partsInPlay(matchup);
  return definition.omitted.filter(
    ({ touches }) => touches?.some((path) => parts.has(path)) ?? true,
  );
}

export function omissionWarnings(matchup: Matchup): ReportWarning[] {
  const met = omissionsIn(matchup);
  if (met.length === 0) return [];
  const named = met.slice(0, MOST_NAMED).map(({ what, why }) => `${what} (${why})`);
  const more =
    met.length > MOST_NAMED ? `; and ${met.length - MOST_NAMED} more under \`omitted\`` : '';
  const message = `these figures may differ from the source's, because of ${named.join('; ')}${more}`;
  return [{ code: 'NOT_CARRIED_OVER', message }];
}
