import * as z from 'zod/mini';
import { describeValue, withoutHyphens } from '../text/words.js';
import { pathInFolder } from '../text/file-paths.js';

// The kinds of value that the format is made of. Every page that plays a game holds this schema,
// which is why it is written with zod/mini.

/** A key that must be given, with what editors say about it. */
export function described<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): Schema {
  // A copy, since many keys share one kind of value.
  const copy = schema.clone();
  z.globalRegistry.add(copy, { description });
  return copy;
}

/** A key that may be left out. */
export function optional<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

const expected = (what: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => `expected ${what}, not ${describeValue(input)}`,
});

export function oneOf<const Options extends readonly z.ZodMiniType[]>(
  what: string,
  options: Options,
): z.ZodMiniUnion<Options> {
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

const someText = (): z.ZodMiniString<string> =>
  z.string({
    error: ({ input }) =>
      `expected text, not ${describeValue(input)}${typeof input === 'object' ? '' : '. Put quotes round it'}`,
  });

export const text = someText();

/** The key of something defined elsewhere. */
export const reference = z.string(expected('a key'));

const KEY_RULE = 'a key is letters, digits and _, and does not start with a digit';

export const key = z.string().check(
  z.regex(/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u, {
    error: ({ input = '' }) =>
      /^[\p{L}_][\p{L}\p{M}\p{N}_]*-[\p{L}\p{M}\p{N}_-]*$/u.test(input)
        ? `this key has a hyphen, which a formula would read as a minus. Write ${withoutHyphens(input)}`
        : `${KEY_RULE}. Put other text in \`name\``,
  }),
);

export const hyphenatedKey = z
  .string()
  .check(z.regex(/^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u, `${KEY_RULE}. This one may also have hyphens`));

/** Text that players read, and so a translation may give anew. */
export const prose = someText();

export const icon = someText();

const filePath = (): z.ZodMiniString<string> =>
  z
    .string(expected("a file's path"))
    .check(
      z.refine(
        (path) => pathInFolder(path) !== null,
        "a path starts at the rules file, and stays inside the game's folder. Put the file there",
      ),
    );

export const imagePath = filePath();
export const audioPath = filePath();

export const music = optional(audioPath, 'The path of a sound file, which is played in a loop.');

export const label = {
  name: optional(prose, 'The name that players see. The default comes from the key.'),
  description: optional(prose, 'A sentence for players.'),
  icon: optional(icon, 'The name of an icon of game-icons.net, or an emoji.'),
  image: optional(imagePath, 'The path of a picture, which is shown in place of the icon.'),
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

export const range = (example: [number, number]): z.ZodMiniArray<typeof formula> =>
  z.array(formula).register(z.globalRegistry, { examples: [example] });
