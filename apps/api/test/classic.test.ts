import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './support/client.js';
import { serve } from './support/servers.js';

const SCRIPTS = join(__dirname, '../../../examples/scripts');
const transcripts = readdirSync(SCRIPTS).filter((file) => file.endsWith('.in'));
const RUN = `query ($script: String!, $protocol: Protocol) {
  runScript(script: $script, protocol: $protocol) {
    output protocol errorCount errors { line column message } characters { name health } } }`;

let api;
beforeAll(async () => (api = await serve()));

it.each(transcripts)('matches %s to the byte, run alone or applied to a game', async (file) => {
  const script = readFileSync(join(SCRIPTS, file), 'utf8');
  const output = readFileSync(join(SCRIPTS, file.replace(/in$/, 'out')), 'utf8');
  expect((await api.ask(RUN, { script })).runScript).toMatchObject({ output, errors: [] });
  const table = await api.create({ ruleset: file.startsWith('pipe') ? 'heroes' : 'battle' });
  const applied = await table.do('applyScript', { script });
  expect(applied).toMatchObject({ output, errors: [], game: { version: 1 } });
});

it('reports a bad line, and runs the rest', async () => {
  const { runScript } = await api.ask(RUN, { script: 'hero mgae|Ada\nhero rogue|Orc' });
  expect(runScript).toMatchObject({
    protocol: 'PIPE',
    errorCount: 1,
    errors: [{ line: 1, column: 6, message: expect.stringContaining("'mage'") }],
    characters: [{ name: 'Orc', health: 100 }],
  });
});

it('takes the protocol that it is given', async () => {
  const { runScript } = await api.ask(RUN, { script: 'hero mage|Ada', protocol: 'COLON' });
  expect(runScript).toMatchObject({ protocol: 'COLON', errorCount: 1, characters: [] });
});

it('takes a script up to the stated length, and no longer', async () => {
  const { server } = await api.ask('{ server { maxScriptLength } }');
  const script = 'hero mage|Ada\n'.padEnd(server.maxScriptLength, 'level Ada\n');
  expect(codeOf(await api.send(RUN, { script }))).toBeUndefined();
  expect(codeOf(await api.send(RUN, { script: `${script} ` }))).toBe('SCRIPT_TOO_LONG');
});

it('answers the Player rules', async () => {
  const data = await api.ask(`{
    named: introduce(player: { name: "Merlin", level: 1, health: 1 })
    nameless: introduce(player: { level: 1, health: 1 })
    alive: revive(player: { level: 1, health: 1 }) { health }
    novice: revive(player: { level: 9, health: 0 }) { health mana }
    adept: revive(player: { level: 10, health: 0 }) { health mana }
    cast: castSpell(player: { level: 10, health: 9, mana: 30 }, cost: 10) { damage player { mana } }
    poolless: castSpell(player: { level: 1, health: 9 }, cost: 10) { damage player { health } }
  }`);
  expect(data).toEqual({
    named: 'Merlin',
    nameless: 'Mighty Magician',
    alive: null,
    novice: { health: 100, mana: null },
    adept: { health: 100, mana: 100 },
    cast: { damage: 20, player: { mana: 20 } },
    poolless: { damage: 0, player: { health: 0 } },
  });
});

it.each([
  ['level', { level: -1 }],
  ['level', { level: 1.5 }],
  ['health', { health: 1.5 }],
  ['health', { health: 'ten' }],
  ['mana', { mana: -1 }],
  ['cost', { cost: -1 }],
])('refuses a bad %s by name: %j', async (name, { cost = 1, ...bad }) => {
  const query = `query ($player: PlayerInput!, $cost: Int!) {
    castSpell(player: $player, cost: $cost) { damage } }`;
  const result = await api.send(query, { cost, player: { level: 1, health: 1, ...bad } });
  expect(codeOf(result)).toBe('BAD_USER_INPUT');
  expect(result.errors[0].message).toMatch(new RegExp(`^${name} must|"player.${name}"`));
});

it.each([
  ['knightAwake', false, [false, true, false, false]],
  ['archerAwake', true, [true, true, false, false]],
  ['prisonerAwake', false, [true, true, true, true]],
  ['knightAwake', true, [false, true, false, true]],
])('tells Annalyn her options with only %s, and dog %s', async (awake, dog, options) => {
  const camp = ['knightAwake', 'archerAwake', 'prisonerAwake'].map(
    (it) => `${it}: ${it === awake}`,
  );
  const { infiltration } = await api.ask(`{ infiltration(${camp}, dogPresent: ${dog}) {
    canFastAttack canSpy canSignalPrisoner canFreePrisoner } }`);
  expect(Object.values(infiltration)).toEqual(options);
});
