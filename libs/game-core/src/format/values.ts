import * as z from 'zod';
import { describeValue, withoutHyphens } from '../text/words.js';

// The kinds of value that the format is made of.

const expected = (what: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => `expected ${what}, not ${describeValue(input)}`,
});

export function oneOf<const Options extends readonly z.ZodType[]>(
  what: string,
  options: Options,
): z.ZodUnion<Options> {
  return z.union(options, expected(what));
}

export const formula = oneOf('a finite number or a formula', [z.number(), z.string()]);

export const test = z.union([z.boolean(), z.string()], {
  error: ({ input }) =>
    typeof input === 'number'
      ? `expected a test, but this is a number. Did you mean chance(${input > 1 ? input / 100 : input})?`
      : `expected a test, such as target.health < 10, not ${describeValue(input)}`,
});

export const numberOrTest = oneOf('a number, a test or a formula', [
  z.number(),
  z.boolean(),
  z.string(),
]);

/** The ways in which YAML, old or new, spells true and false. */
export const TRUTHS = new Map<string, boolean>([
  ...['true', 'True', 'TRUE', 'yes', 'Yes', 'YES'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE', 'no', 'No', 'NO'].map((word) => [word, false] as const),
]);

export const flag = z.boolean(expected('true or false'));

export const text = z.string({
  error: ({ input }) =>
    `expected text, not ${describeValue(input)}${typeof input === 'object' ? '' : '. Put quotes round it'}`,
});

/** The key of something defined elsewhere. */
export const reference = z.string(expected('a key'));

const KEY_RULE = 'a key is letters, digits and _, and does not start with a digit';

export const key = z.string().regex(/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u, {
  error: ({ input = '' }) =>
    /^[\p{L}_][\p{L}\p{M}\p{N}_]*-[\p{L}\p{M}\p{N}_-]*$/u.test(input)
      ? `this key has a hyphen, which a formula would read as a minus. Write ${withoutHyphens(input)}`
      : `${KEY_RULE}. Put other text in \`name\``,
});

export const hyphenatedKey = z
  .string()
  .regex(/^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u, `${KEY_RULE}. This one may also have hyphens`);

export const label = {
  name: text.optional().describe('The name that players see. The default comes from the key.'),
  description: text.optional().describe('A sentence for players.'),
  icon: text.optional().describe('The name of an icon. An unknown one gets a default.'),
};

export const statValues = z.record(
  key,
  oneOf('a number, a formula, a list by level or, for maxMana, null', [
    z.number(),
    z.string(),
    z.null(),
    z.array(formula),
  ]),
);

export const range = (example: [number, number]): z.ZodArray<typeof formula> =>
  z.array(formula).meta({ examples: [example] });
