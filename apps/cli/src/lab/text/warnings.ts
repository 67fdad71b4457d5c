import { printable } from '@turnwright/game-core/internal/text';
import type { CheckReport } from '@turnwright/simulation';
import { describeWarning } from '../../shared/rules.js';

export function printReportWarnings(warnings: CheckReport['warnings']): void {
  for (const warning of warnings)
    process.stderr.write(`${printable(warning.encounter)}: ${describeWarning(warning)}\n`);
}
