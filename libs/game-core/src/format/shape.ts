import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { describeValue, nearest, unknownWord } from '../text/words.js';
import { isMapping, REPORTED, type Mistake, type Path } from './problems.js';
import { rulesSchema, type RulesDefinition } from './schema.js';

// Zod would reject the whole file at once. This walks the same schema, reports each misshapen part
// and leaves a harmless stand-in there, so that the compiler can go on to find the other mistakes.

type Schema = z.core.$ZodType;

const YES_AND_NO = new Map<unknown, boolean>([
  ['yes', true],
  ['no', false],
]);

function optionFor(union: z.ZodUnion, value: unknown): Schema | undefined {
  const container = Array.isArray(value) ? z.ZodArray : isMapping(value) ? z.ZodObject : null;
  return container ? union.options.find((option) => option instanceof container) : undefined;
}

class ShapeCheck {
  constructor(private readonly mistakes: Mistake[]) {}

  mend(schema: Schema, value: unknown, path: Path): unknown {
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodLazy)
      return this.mend(schema.unwrap(), value, path);
    if (schema instanceof z.ZodObject) return this.object(schema, value, path);
    if (schema instanceof z.ZodRecord) return this.record(schema, value, path);
    if (schema instanceof z.ZodArray) return this.list(schema, value, path);
    const option = schema instanceof z.ZodUnion ? optionFor(schema, value) : undefined;
    return option ? this.mend(option, value, path) : this.single(schema, value, path);
  }

  private report(path: Path, message: string, at?: 'key'): void {
    this.mistakes.push({ path, message, at });
  }

  private fits(holds: boolean, expected: string, value: unknown, path: Path): boolean {
    if (path.length > LIMITS.nesting)
      this.report(path, `rules may nest ${LIMITS.nesting} levels deep`);
    else if (holds) return true;
    else if (value !== REPORTED)
      this.report(path, `expected ${expected}, not ${describeValue(value)}`);
    return false;
  }

  private object(schema: z.ZodObject, value: unknown, path: Path): unknown {
    const known = Object.keys(schema.shape);
    const required = known.filter((key) => !(schema.shape[key] instanceof z.ZodOptional));
    const example = (
      required.length > 0 ? required : known.filter((key) => !/^(name|description|icon)$/.test(key))
    ).slice(0, 3);
    const fits = this.fits(
      isMapping(value),
      `a mapping with keys such as ${example.join(', ')}`,
      value,
      path,
    );
    const given = fits
      ? Object.entries(value as object).filter(([, part]) => part !== undefined)
      : [];
    const mended = new Map<string, unknown>();
    const meant = new Set<string | undefined>();
    for (const [key, part] of given) {
      if (known.includes(key)) mended.set(key, this.mend(schema.shape[key], part, [...path, key]));
      else this.report([...path, key], unknownWord('key', key, known), 'key');
      if (!known.includes(key)) meant.add(nearest(key, known));
    }
    for (const key of required.filter((wanted) => !mended.has(wanted))) {
      if (fits && !meant.has(key)) this.report(path, `\`${key}\` is missing. Add it`, 'key');
      mended.set(key, this.mend(schema.shape[key], REPORTED, [...path, key]));
    }
    return Object.fromEntries(mended);
  }

  private record(schema: z.ZodRecord, value: unknown, path: Path): unknown {
    if (!this.fits(isMapping(value), 'a mapping of `key: value`', value, path)) return {};
    const entries = Object.entries(value as object).map(([key, part]) => {
      const problem = z.safeParse(schema.keyType, key).error?.issues[0]?.message;
      if (problem) this.report([...path, key], problem, 'key');
      return [key, this.mend(schema.valueType, part, [...path, key])];
    });
    return Object.fromEntries(entries);
  }

  private list(schema: z.ZodArray, value: unknown, path: Path): unknown {
    if (
      !this.fits(Array.isArray(value), 'a list, in [ ] or with a - before each item', value, path)
    )
      return [];
    return Array.from(value as unknown[], (item, i) =>
      this.mend(schema.element, item, [...path, i]),
    );
  }

  private single(schema: Schema, value: unknown, path: Path): unknown {
    if (schema instanceof z.ZodBoolean && YES_AND_NO.has(value)) return YES_AND_NO.get(value);
    const issue = value === REPORTED ? undefined : z.safeParse(schema, value).error?.issues[0];
    if (!issue) return value;
    const isChoice = schema instanceof z.ZodEnum;
    const word = typeof value === 'string' ? value : describeValue(value);
    this.report(
      path,
      isChoice ? unknownWord(String(path.at(-1)), word, schema.options.map(String)) : issue.message,
    );
    return REPORTED;
  }
}

/** A copy of `data` in the format's shape. It is fit to play only if no mistake was added. */
export function checkShape(data: unknown, mistakes: Mistake[]): RulesDefinition {
  return new ShapeCheck(mistakes).mend(rulesSchema, data, []) as RulesDefinition;
}
