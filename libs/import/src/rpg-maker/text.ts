import { titleOf, tidy } from '@turnwright/game-core/internal/text';
import type { Formula, Trait } from '../definition.js';
import type { Project } from './project.js';

/** Without the codes for colours, icons and pauses, and with the names that they stand for. */
export function plainText({ Actors, system }: Project, text: string): string {
  return text
    .replace(/\\([np])\[(\d+)\]/gi, (_, code: string, number: string) => {
      const id = /n/i.test(code) ? Number(number) : system.partyMembers[Number(number) - 1];
      return Actors.get(id ?? 0)?.name ?? '';
    })
    .replace(/\\v\[\d+\]/gi, '…')
    .replace(/\\g(?![a-z[])/gi, () => system.currencyUnit)
    .replace(/\\([a-z]+\[[^\]]{0,40}\]|[{}$.|!><^])/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/{(?={)/g, '{ ')
    .trim();
}

/** A name is written only where the key does not give it. */
export function labelOf(
  project: Project,
  key: string,
  name: string,
  description = '',
): { name?: string; description?: string } {
  const shown = plainText(project, name);
  return {
    name: shown === '' || shown === titleOf(key) ? undefined : shown,
    description: plainText(project, description) || undefined,
  };
}

export const percent = (share: number): string => `${tidy(Number((share * 100).toFixed(6)))}%`;

/** The product of the factors that are not 1. */
export function times(...factors: readonly Formula[]): Formula {
  const [first = 1, ...rest] = factors.filter((factor) => factor !== 1 && factor !== '100%');
  return rest.length === 0 ? first : [first, ...rest].join(' * ');
}

/** The tests that say something, joined. Undefined with none. */
export const allOf = (...tests: readonly (string | undefined | false)[]): string | undefined =>
  tests.filter((test) => test && test !== 'true').join(' and ') || undefined;

const TESTS_IN_ONE = 10;

/** A formula has a limit to its length, so many tests become a list. */
export function requiresOf(tests: readonly string[]): Trait['requires'] {
  if (tests.length <= TESTS_IN_ONE) return allOf(...tests);
  return tests.map((test) => ({ test }));
}
