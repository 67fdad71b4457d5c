import type { Matchup } from '../../battles/matchup.js';
import { kindOf } from '../../battles/kinds.js';

/** For each path, whether it can matter to a matchup. What stands in other fights and campaigns cannot, nor a constant that only they name. */
export function canAffect(paths: readonly string[], matchup: Matchup): boolean[] {
  const { encounters = {}, campaigns = {}, constants = {}, ...shared } = matchup.ruleset.definition;
  const own = [matchup.encounter.key, ...kindOf(matchup).encounters];
  const rules = [
    shared,
    Object.values(constants),
    ...own.flatMap((key) => [encounters[key], campaigns[key]]),
  ];
  const words = new Set(
    JSON.stringify(rules)
      .replaceAll(/\\[nrt]/g, ' ')
      .match(/[\p{L}\p{M}\p{N}_]+/gu),
  );
  return paths.map((path) => {
    const [section, key = ''] = path.split('.');
    if (section === 'constants') return words.has(key);
    return (section !== 'encounters' && section !== 'campaigns') || own.includes(key);
  });
}
