import { unknownKey } from '../format/problems.js';
import type { RulesDefinition } from '../format/definition.js';
import { entriesOf, type Context, type Glossary } from './context.js';

type Words = Map<string, number[]>;

function note(words: Words, word: string, trait: number): void {
  const traits = words.get(word) ?? [];
  if (traits.at(-1) !== trait) traits.push(trait);
  words.set(word, traits);
}

/** The traits that have each tag, with a class's key as a tag of its own. Those of encounters count too. */
export function findTags(definition: RulesDefinition): Glossary['tags'] {
  const { classes, gear, styles, conditions, talents, everyone, encounters } = definition;
  const local = Object.values(encounters ?? {}).map((encounter) => encounter.conditions);
  const [all, ofConditions]: [Words, Words] = [new Map(), new Map()];
  let index = 0;
  // In the order in which traits get their indexes.
  for (const section of [
    classes,
    gear,
    styles,
    conditions,
    talents,
    everyone && { everyone },
    ...local,
  ]) {
    for (const [key, { tags = [] }] of entriesOf<{ tags?: string[] }>(section)) {
      if (section === classes) note(all, key, index);
      for (const tag of tags) {
        note(all, tag, index);
        if (section === conditions || local.includes(section)) note(ofConditions, tag, index);
      }
      index++;
    }
  }
  return { all, ofConditions };
}

/** What `has` understands. The key of a condition, a style, a talent or a piece of gear means only that. */
export function traitsByWordOf(
  indexes: Glossary['indexes'],
  tags: Glossary['tags'],
): Glossary['traitsByWord'] {
  const byKey: Words = new Map();
  for (const [key, index] of [
    ...indexes.condition,
    ...indexes.style,
    ...indexes.gear,
    ...indexes.talent,
  ])
    note(byKey, key, index);
  return new Map([...byKey, ...[...tags.all].filter(([tag]) => !byKey.has(tag))]);
}

/** The condition with this key, or else all that have this tag. */
export function findConditions(word: string, context: Context): readonly number[] {
  const { indexes, tags } = context.words;
  const index = indexes.condition.get(word);
  if (index !== undefined) return [index];
  const isOthersKey = indexes.style.has(word) || indexes.gear.has(word);
  const tagged = isOthersKey ? undefined : tags.ofConditions.get(word);
  if (!tagged)
    context.report(
      unknownKey('condition', word, [...indexes.condition.keys(), ...tags.ofConditions.keys()]),
    );
  return tagged ?? [];
}
