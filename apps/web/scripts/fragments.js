import { readdirSync, readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isLeafType, isObjectType, parse, visit } from 'graphql';

/**
 * For each spread such as `...CharacterFields` in the folder's queries, a fragment with every field
 * of that type. So a new field of a view reaches the screens with no edit to a query.
 */
export function wholeTypeFragments(schemaFile, folder) {
  const schema = buildSchema(readFileSync(schemaFile, 'utf8'));
  const wanted = new Set();
  for (const file of readdirSync(folder, { recursive: true })) {
    if (!file.endsWith('.graphql')) continue;
    visit(parse(readFileSync(`${folder}/${file}`, 'utf8')), {
      FragmentSpread({ name: { value } }) {
        if (value.endsWith('Fields')) wanted.add(value.slice(0, -'Fields'.length));
      },
    });
  }
  const fragments = [];
  // The set grows as its types mention others.
  for (const name of wanted) {
    const type = schema.getType(name);
    if (!isObjectType(type)) throw new Error(`...${name}Fields: the API has no type ${name}`);
    const fields = Object.values(type.getFields()).map((field) => {
      const inner = getNamedType(field.type);
      if (isLeafType(inner)) return field.name;
      wanted.add(inner.name);
      return `${field.name} { ...${inner.name}Fields }`;
    });
    fragments.push(`fragment ${name}Fields on ${name} { ${fields.join(' ')} }`);
  }
  return fragments.join('\n');
}
