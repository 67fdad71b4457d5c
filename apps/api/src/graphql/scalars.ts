import { isMapping } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import { GraphQLError, GraphQLScalarType } from 'graphql';

export type Numbers = Readonly<Record<string, number | null>>;

function parseNumbers(value: unknown): Numbers {
  if (!isMapping(value)) throw new GraphQLError('expected an object, as in { cost: 20 }');
  for (const [key, entry] of Object.entries(value)) {
    if (entry !== null && typeof entry !== 'number') {
      throw new GraphQLError(`${quote(key)} must be a number`);
    }
  }
  return value as Numbers;
}

export const NumbersScalar = new GraphQLScalarType({
  name: 'Numbers',
  description: 'An object of numbers by key, as in `{ cost: 20, damage: 25 }`.',
  // A literal may hold variables, which have no value yet when it is validated.
  parseValue: (value) =>
    parseNumbers(
      isMapping(value)
        ? Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== undefined))
        : value,
    ),
});

export const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description: 'A JSON object, in the shape that `@turnwright/game-core` gives it.',
});
