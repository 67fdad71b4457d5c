import { between, percent, points, signed } from '@turnwright/protocols/internal/wording';
import type { ComparisonReport } from '@turnwright/simulation';
import { printJson, printLines } from '../shared/output.js';
import { openRules } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { atLevel, runOptionsOf, withSettings, type Levelling } from './run-options.js';
import { table } from '../shared/tables.js';
import { printWarnings } from './text/warnings.js';
import { withLab } from './workers.js';

type EncounterChange = ComparisonReport['encounters'][number];

function rowOf(
  figure: string,
  { before, after, change, interval, noise }: EncounterChange['rounds'],
  [show, showChange] = [percent, points],
): string[] {
  const verdict = noise ? 'noise' : change > 0 ? 'up' : 'down';
  return [
    figure,
    show(before),
    show(after),
    showChange(change),
    between(interval, showChange),
    verdict,
  ];
}

function rowsOf({ encounter, teams, rounds }: EncounterChange): string[][] {
  const entries = Object.entries(teams);
  // With two teams and no change in draws, the second's win rate only mirrors the first's.
  const mirrored =
    entries.length === 2 && Math.abs(entries[0]![1].change + entries[1]![1].change) < 0.001;
  const showRounds = (mean: number): string => mean.toFixed(1);
  return [
    ...entries.slice(0, mirrored ? 1 : undefined).map(([team, wins]) => rowOf(`${team} win`, wins)),
    ...entries.flatMap(([team, { health }], t) =>
      health && (t === 0 || !health.noise) ? [rowOf(`${team} health`, health)] : [],
    ),
    rowOf('rounds', rounds, [showRounds, signed]),
  ].map((row) => [encounter, ...row]);
}

const MOST_CHANGES = 30;
const WIDEST = 40;

function shown(value: unknown): string {
  const text =
    value === null ? '(none)' : typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > WIDEST ? `${text.slice(0, WIDEST - 1)}…` : text;
}

function changeLines(changes: ComparisonReport['changes']): string[] {
  if (changes.length === 0) return ['The two rulesets are the same.'];
  const rows = changes
    .slice(0, MOST_CHANGES)
    .map(({ path, before, after }) => [path, shown(before), shown(after)]);
  const more = changes.length - rows.length;
  return [
    ...table(['Changed', 'Old', 'New'], rows),
    ...(more > 0 ? [`And ${more} more, which --json lists.`] : []),
  ];
}

function comparisonLines({ changes, encounters, added, removed }: ComparisonReport): string[] {
  const only = (keys: readonly string[], which: string): string[] =>
    keys.length > 0 ? [`Only in the ${which} rules: ${keys.join(', ')}`] : [];
  return [
    ...changeLines(changes),
    '',
    ...table(
      ['Encounter', 'Figure', 'Old', 'New', 'Change', '95% interval', ''],
      encounters.flatMap(rowsOf),
    ),
    '',
    'Both played the same seeds. Luck alone can explain noise. Health is what a win leaves.',
    ...only(added, 'new'),
    ...only(removed, 'old'),
  ];
}

export async function compare(
  before: string,
  after: string,
  flags: LabFlags & Levelling,
): Promise<void> {
  const old = atLevel(await openRules(before), flags);
  const changed = withSettings(atLevel(await openRules(after), flags), flags.set);
  const report = await withLab(flags, (lab) => lab.compare(old, changed, runOptionsOf(flags)));
  printWarnings(report.warnings);
  if (flags.json) printJson(report);
  else printLines(comparisonLines(report));
}
