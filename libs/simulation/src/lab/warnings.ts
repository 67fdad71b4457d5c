// What a study's figures rest on that its designer may not know.
import type { Ruleset } from '@turnwright/game-core';
import { formulaAt } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import { kindOf } from '../battles/kinds.js';
import type { Matchup } from '../battles/matchup.js';
import type { Tally } from '../battles/tally.js';
import type { ReportWarning } from '../battles/warnings.js';

/** Why a study's figures for one encounter may mislead. */
export interface StudyWarning extends Omit<ReportWarning, 'code'> {
  readonly code: ReportWarning['code'] | 'REPLACES_FORMULA';
  readonly encounter: string;
}

/** Those of the report on these battles. */
export function warningsOf(matchup: Matchup, seed: string, tally: Tally): StudyWarning[] {
  const { warnings } = kindOf(matchup).report(seed, tally);
  const { encounter, variant } = matchup;
  return warnings.map((warning) => ({
    ...warning,
    message: variant ? `${variant.about}, ${warning.message}` : warning.message,
    encounter: encounter.key,
  }));
}

/** The first of each kind, since several runs of one encounter say much the same. */
export function distinct(warnings: readonly StudyWarning[]): StudyWarning[] {
  const kinds = warnings.map(({ encounter, code, team }) =>
    JSON.stringify([encounter, code, team]),
  );
  return warnings.filter((_, i) => kinds.indexOf(kinds[i]!) === i);
}

export function formulaWarnings(
  { definition }: Ruleset,
  paths: readonly string[],
  encounter: string,
): StudyWarning[] {
  return paths.flatMap((path) => {
    const formula = formulaAt(definition, path);
    if (formula === null) return [];
    const message = `each value of ${path} takes the place of the formula ${quote(formula)}. To keep that, put a constant in it and vary the constant`;
    return { code: 'REPLACES_FORMULA', message, encounter };
  });
}
