import type { CheckReport } from '@turnwright/simulation';
import { between, percent, table } from '../shared/tables.js';

export function verdictTable(verdicts: CheckReport['verdicts']): string[] {
  const rows = verdicts.map(({ status, encounter, team, bot, figure, estimate, range }) => {
    const what = { winRate: `${team} win`, health: `${team} health`, rounds: 'rounds' }[figure];
    const show = figure === 'rounds' ? (rounds: number) => rounds.toFixed(1) : percent;
    return [
      status === 'fail' ? 'FAIL' : status,
      encounter,
      bot,
      what,
      show(estimate),
      between(range, show),
    ];
  });
  return table(['', 'Encounter', 'Bot', 'Figure', 'Measured', 'Expected'], rows);
}
