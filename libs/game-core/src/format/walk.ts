// Finds the values of one kind, such as every picture's path, by going through rules beside their schema.
import * as z from 'zod/mini';
import { LIMITS } from '../limits.js';
import { isMapping, type Path } from './problems.js';
import { rulesSchema } from './schema.js';

export type Schema = z.core.$ZodType;

/** The forms that a value may take, without the wrappers that make it optional or a choice. */
export function formsOf(schema: Schema): Schema[] {
  if (schema instanceof z.ZodMiniOptional) return formsOf(schema.def.innerType);
  if (schema instanceof z.ZodMiniLazy) return formsOf(schema.def.getter());
  if (schema instanceof z.ZodMiniNullable) return [...formsOf(schema.def.innerType), z.null()];
  return schema instanceof z.ZodMiniUnion ? schema.def.options.flatMap(formsOf) : [schema];
}

function schemaOfPart(form: Schema, whole: object, key: string): Schema | undefined {
  if (Array.isArray(whole)) return form instanceof z.ZodMiniArray ? form.def.element : undefined;
  if (form instanceof z.ZodMiniRecord) return form.def.valueType;
  return form instanceof z.ZodMiniObject && Object.hasOwn(form.shape, key)
    ? form.shape[key]
    : undefined;
}

/** Where rules have text of a kind of `values.ts`. They need not be valid. */
export function findAll(kind: Schema, rules: unknown): { path: Path; value: string }[] {
  const found: { path: Path; value: string }[] = [];
  const visit = (schema: Schema, value: unknown, path: Path): void => {
    const forms = formsOf(schema);
    // A described key has a copy of its kind, with the same `def`.
    if (typeof value === 'string' && forms.some(({ _zod }) => _zod.def === kind._zod.def))
      found.push({ path, value });
    if (!(isMapping(value) || Array.isArray(value)) || path.length > LIMITS.nesting) return;
    for (const [key, part] of Object.entries(value)) {
      const inner = forms.map((form) => schemaOfPart(form, value, key)).find(Boolean);
      if (inner) visit(inner, part, [...path, Array.isArray(value) ? Number(key) : key]);
    }
  };
  visit(rulesSchema, rules, []);
  return found;
}
