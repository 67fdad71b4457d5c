import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, getNamedType, isAbstractType, isLeafType, isRequiredArgument } from 'graphql';

const schema = buildSchema(readFileSync(join(__dirname, '../../schema.graphql'), 'utf8'));

/** A selection of every field of a type, from the schema, but for those that need an argument. */
export function everyFieldOf(name: string, except: string[] = []): string {
  const type = schema.getType(name);
  const own = Object.values(type.getFields())
    .filter((field) => !field.args.some(isRequiredArgument) && !except.includes(field.name))
    .map(({ name, type }) => {
      const inner = getNamedType(type);
      return isLeafType(inner) ? name : `${name} { ${everyFieldOf(inner.name)} }`;
    });
  const shared = Object.keys(type.getFields());
  const kinds = (isAbstractType(type) ? schema.getPossibleTypes(type) : []).map(
    ({ name }) => `... on ${name} { __typename ${everyFieldOf(name, shared)} }`,
  );
  return [...own, ...kinds].join(' ');
}

export const fieldsOf = (name: string) => Object.keys(schema.getType(name).getFields());
