import * as z from 'zod/mini';
import { rulesSchema } from './schema.js';

/** The format as a JSON Schema, for editors. */
export function rulesJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(rulesSchema, {
    target: 'draft-7',
    override: ({ jsonSchema, zodSchema }) => {
      // A file that extends another may give only part of an action or an encounter.
      if ((zodSchema as unknown) !== rulesSchema) delete jsonSchema.required;
      // Not every editor's regular expressions know Unicode classes.
      delete jsonSchema.propertyNames;
    },
  });
  return { title: 'Turnwright rules, format 1', ...schema };
}
