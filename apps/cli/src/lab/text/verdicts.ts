import { between, formatNumber, percent } from '@turnwright/protocols/internal/wording';
import type { CheckReport } from '@turnwright/simulation';
import { figureName } from '@turnwright/simulation/internal/lab';
import { table } from '../../shared/tables.js';

export function verdictTable(verdicts: CheckReport['verdicts']): string[] {
  const rows = verdicts.map((verdict) => {
    const { status, encounter, bot, figure, estimate, range } = verdict;
    const show = figure === 'rounds' ? (rounds: number) => rounds.toFixed(1) : percent;
    return [
      status === 'fail' ? 'FAIL' : status,
      encounter,
      bot,
      figureName(verdict),
      show(estimate),
      between(range, show),
      formatNumber(verdict.battles),
    ];
  });
  return table(['', 'Encounter', 'Bot', 'Figure', 'Measured', 'Expected', 'Battles'], rows);
}
