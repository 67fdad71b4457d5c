import { describeRuleset, Game, rulesets } from '@turnwright/game-core';
import { buildClientSchema, getIntrospectionQuery, getNamedType, isObjectType } from 'graphql';
import { until } from './support/client.js';
import { serve } from './support/servers.js';

let api, schema;
beforeAll(async () => {
  api = await serve();
  schema = buildClientSchema(await api.ask(getIntrospectionQuery()));
});

/** The library leaves these out where they are empty. */
const OPTIONAL = ['rolled', 'immunities', 'resistances', 'talentTree', 'image', 'phrase', 'look'];
const fieldsOf = (type) => Object.keys(type.getFields()).filter((name) => !OPTIONAL.includes(name));

/** A selection of these fields of a type, or of all, with everything below them. */
function everything(type, names = fieldsOf(type)) {
  const select = (name) => {
    const inner = getNamedType(type.getFields()[name].type);
    return isObjectType(inner) ? `${name} { ${everything(inner)} }` : name;
  };
  return names.map(select).join(' ');
}

it('describes each ruleset as the library does', async () => {
  const listed = await api.ask(`{ rulesets { ${everything(schema.getType('Ruleset'))} } }`);
  expect(listed.rulesets.map(({ key }) => key)).toEqual([
    'quest',
    'heroes',
    'battle',
    'adventure',
    'brawl',
  ]);
  const byKey = Object.fromEntries(listed.rulesets.map((ruleset) => [ruleset.key, ruleset]));
  expect([byKey.heroes.protocol, byKey.battle.protocol]).toEqual(['PIPE', 'COLON']);
  const expected = {
    key: 'adventure',
    protocol: null,
    isBuiltIn: true,
    ...describeRuleset(rulesets.adventure),
  };
  expect(expected).toMatchObject(byKey.adventure);
});

it('previews a character, or says why it cannot be', async () => {
  const preview = async (ruleset, character) => {
    const query = `query ($ruleset: String!, $character: CharacterInput!) {
      it: previewCharacter(ruleset: $ruleset, character: $character) {
        character { name maxHealth maxMana rolled } refusal { code } } }`;
    return (await api.ask(query, { ruleset, character })).it;
  };
  const mage = { class: 'mage', name: null, level: 2, stats: { maxMana: null }, gear: null };
  expect((await preview('heroes', mage)).character).toEqual({
    name: 'Mighty Magician',
    maxHealth: 90,
    maxMana: null,
    rolled: [],
  });
  expect((await preview('heroes', { class: 'bard' })).refusal.code).toBe('UNKNOWN_CLASS');
  expect((await preview('heros', mage)).refusal.code).toBe('UNKNOWN_RULESET');
});

it.each([...rulesets.adventure.encounters.keys()])(
  'shows the same view of %s as the library, and every value of every event in a typed field',
  async (encounter) => {
    const options = { encounter, seed: 'catalogue' };
    const view = new Game(rulesets.adventure, options).view();
    const still = await api.create({ ruleset: 'adventure', ...options });
    const character = schema.getType('Character');
    const optional = OPTIONAL.filter((name) => name in character.getFields());
    const characters = `characters { ${everything(character, optional)} }`;
    const fields = `${everything(schema.getType('Game'), Object.keys(view))} ${characters}`;
    expect(await still.read(fields)).toEqual({
      ...view,
      characters: view.characters.map((one) => ({
        rolled: [],
        immunities: [],
        resistances: [],
        talentTree: [],
        image: null,
        ...one,
      })),
    });

    const table = await api.create({ ruleset: 'adventure', ...options, bots: view.teams });
    await until(async () => (await table.read()).outcome);
    const fragments = schema
      .getPossibleTypes(schema.getType('GameEvent'))
      .map((type) => `... on ${type} { ${everything(type)} }`);
    const { events } = await table.read(`events { __typename ${fragments.join(' ')} }`);
    for (const event of events) {
      // A new kind of event is served as OtherEvent until it is given a type.
      if (event.__typename !== 'OtherEvent') expect(event).toMatchObject(event.data);
      expect(event.text).not.toBe('');
    }
    expect(events.at(-1).__typename).toBe('GameEndedEvent');
  },
);
