import type { StudyWarning } from '@turnwright/simulation';
import { say } from '../../shared/output.js';

export function printWarnings(warnings: readonly StudyWarning[]): void {
  for (const { encounter, message, code } of warnings)
    say(`${encounter}: warning: ${message} [${code}]`);
}
