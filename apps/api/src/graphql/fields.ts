import { Field, registerEnumType, type ReturnTypeFunc } from '@nestjs/graphql';

// Every type spells its name out, since the CLI's bundler renames classes.

/** A field that always has a value. Both helpers make the description impossible to forget. */
export function Always(type: ReturnTypeFunc, description: string): ReturnType<typeof Field> {
  return Field(type, { description });
}

/** A field that may be null, or in an input left out. */
export function Maybe(type: ReturnTypeFunc, description: string): ReturnType<typeof Field> {
  return Field(type, { description, nullable: true });
}

/** An enum whose values are spelled as in a rules file or the library. */
export function wordEnum(
  name: string,
  description: string,
  meanings: Record<string, string>,
): object {
  const entries = Object.entries(meanings);
  const values = Object.fromEntries(entries.map(([word]) => [word, word]));
  const valuesMap = Object.fromEntries(
    entries.map(([word, text]) => [word, { description: text }]),
  );
  registerEnumType(values, { name, description, valuesMap });
  return values;
}
