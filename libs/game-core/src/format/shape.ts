import * as z from 'zod/mini';
import { LIMITS } from '../limits.js';
import { describeValue, nearest, quote, unknownWord } from '../text/words.js';
import { addDiagnostic, isMapping, REPORTED, type Diagnostic, type Path } from './problems.js';
import type { RulesDefinition } from './definition.js';
import { EFFECT_KEYS } from './effects.js';
import { rulesSchema } from './schema.js';
import { label, TRUTHS } from './values.js';

// Zod would reject the whole file at once. This walks the same schema, reports each misshapen part
// and leaves a harmless stand-in there, so that the compiler can go on to find the other mistakes.

type Schema = z.core.$ZodType;

function optionFor(union: z.ZodMiniUnion, value: unknown): Schema | undefined {
  const container = Array.isArray(value)
    ? z.ZodMiniArray
    : isMapping(value)
      ? z.ZodMiniObject
      : null;
  return container ? union.def.options.find((option) => option instanceof container) : undefined;
}

class ShapeCheck {
  constructor(private readonly diagnostics: Diagnostic[]) {}

  mend(schema: Schema, value: unknown, path: Path): unknown {
    if (schema instanceof z.ZodMiniOptional) return this.mend(schema.def.innerType, value, path);
    if (schema instanceof z.ZodMiniLazy) return this.mend(schema.def.getter(), value, path);
    if (schema instanceof z.ZodMiniObject) return this.object(schema, value, path);
    if (schema instanceof z.ZodMiniRecord) return this.record(schema, value, path);
    if (schema instanceof z.ZodMiniArray) return this.list(schema, value, path);
    const option = schema instanceof z.ZodMiniUnion ? optionFor(schema, value) : undefined;
    return option ? this.mend(option, value, path) : this.single(schema, value, path);
  }

  private report(path: Path, message: string, at?: 'key'): void {
    addDiagnostic(this.diagnostics, { path, message, at });
  }

  private fits(holds: boolean, expected: string, value: unknown, path: Path): boolean {
    if (value === REPORTED) this.report(path, REPORTED);
    else if (path.length > LIMITS.nesting)
      this.report(path, `rules may nest ${LIMITS.nesting} levels deep`);
    else if (holds) return true;
    else this.report(path, `expected ${expected}, not ${describeValue(value)}`);
    return false;
  }

  private object(schema: z.ZodMiniObject, value: unknown, path: Path): unknown {
    const known = Object.keys(schema.shape);
    const required = known.filter((key) => !(schema.shape[key] instanceof z.ZodMiniOptional));
    const telling = required.length > 0 ? required : known.filter((key) => !(key in label));
    const expected = `a mapping with keys such as ${telling.slice(0, 3).join(', ')}`;
    const fits = this.fits(isMapping(value), expected, value, path);
    const mended = new Map<string, unknown>();
    const mend = (key: string, part: unknown): unknown =>
      this.mend(schema.shape[key]!, part, [...path, key]);
    const meant = new Set<string>();
    for (const [key, part] of fits ? Object.entries(value as object) : []) {
      if (part === undefined) continue;
      if (known.includes(key)) mended.set(key, mend(key, part));
      else {
        const isStrayVerb =
          known.includes('effects') && !nearest(key, known) && EFFECT_KEYS.includes(key);
        const problem = isStrayVerb
          ? `${quote(key)} belongs to an effect. Write \`effects: [{ ${key}: … }]\``
          : unknownWord('key', key, known);
        this.report([...path, key], problem, 'key');
        meant.add(nearest(key, known) ?? key);
      }
    }
    // What a misspelt key held is lost, so nothing is said about its absence.
    for (const key of known.filter((other) => meant.has(other))) {
      const given = mended.get(key);
      const field = schema.shape[key];
      const section = field instanceof z.ZodMiniOptional ? field.def.innerType : field;
      if (given === undefined) mended.set(key, mend(key, REPORTED));
      else if (section instanceof z.ZodMiniRecord)
        mended.set(key, { ...(given as object), ...this.lostEntry(section, [...path, key]) });
    }
    for (const key of required.filter((wanted) => !mended.has(wanted))) {
      if (fits) this.report(path, `\`${key}\` is missing. Add it`, 'key');
      mended.set(key, mend(key, REPORTED));
    }
    return Object.fromEntries(mended);
  }

  private lostEntry(schema: z.ZodMiniRecord, path: Path): object {
    return { [REPORTED]: this.mend(schema.def.valueType, REPORTED, [...path, REPORTED]) };
  }

  private record(schema: z.ZodMiniRecord, value: unknown, path: Path): unknown {
    if (!this.fits(isMapping(value), 'a mapping of `key: value`', value, path))
      return this.lostEntry(schema, path);
    const entries = Object.entries(value as object).map(([key, part]) => {
      // Every formula keeps its path, so a long key would be copied many times over. A translation's keys are whole texts.
      if (key.length > LIMITS.keyLength && path[0] !== 'translations') {
        this.report([...path, key], `a key may have ${LIMITS.keyLength} characters`, 'key');
        return Object.entries(this.lostEntry(schema, path))[0]!;
      }
      const problem = z.safeParse(schema.def.keyType, key).error?.issues[0]?.message;
      if (problem) this.report([...path, key], problem, 'key');
      return [key, this.mend(schema.def.valueType, part, [...path, key])];
    });
    return Object.fromEntries(entries);
  }

  private list(schema: z.ZodMiniArray, value: unknown, path: Path): unknown {
    const example = z.globalRegistry.get(schema)?.examples;
    const expected = example
      ? `a list such as ${JSON.stringify(example).slice(1, -1).replace(',', ', ')}`
      : 'a list, in [ ] or with a - before each item';
    let items = this.fits(Array.isArray(value), expected, value, path) ? value : [REPORTED];
    if ((items as unknown[]).length > LIMITS.listItems) {
      this.report(path, `a list may have ${LIMITS.listItems} items`);
      items = [REPORTED];
    }
    return Array.from(items as unknown[], (item, i) =>
      this.mend(schema.def.element, item, [...path, i]),
    );
  }

  private single(schema: Schema, value: unknown, path: Path): unknown {
    const truth = schema instanceof z.ZodMiniBoolean ? TRUTHS.get(value as string) : undefined;
    if (truth !== undefined) return truth;
    const problem = value === REPORTED ? REPORTED : singleProblem(schema, value, path);
    if (problem === undefined) return value;
    this.report(path, problem);
    return REPORTED;
  }
}

function singleProblem(schema: Schema, value: unknown, path: Path): string | undefined {
  const issue = z.safeParse(schema, value).error?.issues[0];
  if (!issue || !(schema instanceof z.ZodMiniEnum)) return issue?.message;
  const word = typeof value === 'string' ? value : describeValue(value);
  const problem = unknownWord(String(path.at(-1)), word, schema.options.map(String));
  return path.at(-1) === 'target' && /^(all|enemies)/.test(word)
    ? `${problem} (for several, add \`area: all\`)`
    : problem;
}

/** A copy of `data` in the schema's shape. It is fit to play only if no mistake was added. */
export function checkPart<Part>(
  schema: z.core.$ZodType<Part>,
  data: unknown,
  path: Path,
  diagnostics: Diagnostic[],
): Part {
  return new ShapeCheck(diagnostics).mend(schema, data, path) as Part;
}

export function checkShape(data: unknown, diagnostics: Diagnostic[]): RulesDefinition {
  return checkPart(rulesSchema, data, [], diagnostics);
}
