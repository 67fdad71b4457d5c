import { printable } from '@turnwright/game-core/internal/text';
import type { ComparisonReport } from '@turnwright/simulation';
import { printJson, printLines } from '../shared/output.js';
import { openRules } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { runOptionsOf, withSettings } from './run-options.js';
import { between, percent, points, table } from '../shared/tables.js';
import { withLab } from './workers.js';

function comparisonLines({ encounters, added, removed }: ComparisonReport): string[] {
  const rows = encounters.flatMap(({ encounter, teams }) => {
    const entries = Object.entries(teams);
    // With two teams and no change in draws, the second only mirrors the first.
    const mirrored =
      entries.length === 2 && Math.abs(entries[0]![1].change + entries[1]![1].change) < 0.001;
    return entries
      .slice(0, mirrored ? 1 : undefined)
      .map(([team, { before, after, change, interval, noise }]) => {
        const verdict = noise ? 'noise' : change > 0 ? 'up' : 'down';
        return [
          encounter,
          team,
          percent(before),
          percent(after),
          points(change),
          between(interval, points),
          verdict,
        ];
      });
  });
  const only = (keys: readonly string[], which: string): string[] =>
    keys.length > 0 ? [printable(`Only in the ${which} rules: ${keys.join(', ')}`)] : [];
  return [
    ...table(['Encounter', 'Team', 'Old', 'New', 'Change', '95% interval', ''], rows),
    '',
    'Changes are in points of win rate, on the same seeds. Luck alone can explain noise.',
    ...only(added, 'new'),
    ...only(removed, 'old'),
  ];
}

export async function compare(before: string, after: string, flags: LabFlags): Promise<void> {
  const [old, changed] = [
    openRules(before).ruleset,
    withSettings(openRules(after).ruleset, flags.set),
  ];
  const report = await withLab(flags, (lab) => lab.compare(old, changed, runOptionsOf(flags)));
  if (flags.json) printJson(report);
  else printLines(comparisonLines(report));
}
