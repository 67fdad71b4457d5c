import { Args } from '@nestjs/graphql';

export const Input = (): ParameterDecorator => Args('input', { description: 'What to do.' });

type WithoutNulls<T> = { [K in keyof T]: K extends 'name' ? T[K] : Exclude<T[K], null> };

/** In GraphQL an optional field may be null, which means what leaving it out does: but for a name. */
export function withoutNulls<T extends object>(input: T): WithoutNulls<T> {
  const given: Partial<T> = {};
  for (const key in input) {
    if (input[key] !== undefined && (input[key] !== null || key === 'name'))
      given[key] = input[key];
  }
  return given as WithoutNulls<T>;
}
