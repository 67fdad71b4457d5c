import { Field, type ReturnTypeFunc } from '@nestjs/graphql';

// Every type spells its name out, since the CLI's bundler renames classes.

/** A field that always has a value. Both helpers make the description impossible to forget. */
export function Always(type: ReturnTypeFunc, description: string): ReturnType<typeof Field> {
  return Field(type, { description });
}

/** A field that may be null, or in an input left out. */
export function Maybe(type: ReturnTypeFunc, description: string): ReturnType<typeof Field> {
  return Field(type, { description, nullable: true });
}
