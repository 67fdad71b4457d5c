import { compile, serve } from './support/servers.js';

const RULES = `format: 1
language: it
damage: [{ exact: amount }]
translations: { en: { texts: { Colpo: Blow, Lupo: Wolf } } }
classes:
  lupo: { image: lupo.svg, stats: { maxHealth: 30 }, actions: [colpo] }
actions:
  colpo: { cooldown: 2, effects: [{ damage: 1.5 }] }
encounters:
  duello: { teams: { noi: [{ class: lupo, name: Ada }], loro: [{ class: lupo }] } }
`;
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
const media = new Map([['lupo.svg', { type: 'image/svg+xml', bytes: Buffer.from(SVG) }]]);
const ENGLISH = { 'Turnwright-Language': 'de, en-GB' };

async function playing() {
  const client = await serve({ rulesets: new Map([['lupi', { ...compile(RULES), media }]]) });
  const table = await client.create({ ruleset: 'lupi', encounter: 'duello', bots: [] });
  const read = async (fields, headers = {}) =>
    (
      await (
        await client.post({ query: `{ game(id: "${table.id}") { ${fields} } }` }, headers)
      ).json()
    ).data.game;
  return { client, table, read };
}

it('tells one game to each caller in their language', async () => {
  const { client, table, read } = await playing();
  const feeds = [{}, ENGLISH].map((params) =>
    client.watch(table.id, 0, 'text', client.connect(undefined, params)),
  );
  const { events } = await table.do('act', { actor: 'Ada', action: 'colpo', target: 'lupo' });
  await table.do('act', { actor: 'lupo', action: 'wait' });
  expect(events.map(({ text }) => text)).toContain('Lupo subisce 1,5 danni (salute 28,5/30).');

  const fields = 'characters { id name } actions { key refusal { message } } events { text }';
  const [italian, english] = [
    await read(fields, { 'Turnwright-Language': 'it' }),
    await read(fields, ENGLISH),
  ];
  expect(english.characters[1]).toEqual({ id: 'lupo', name: 'Wolf' });
  expect(english.events).toContainEqual({ text: 'Ada uses Blow on Wolf.' });
  expect([italian, english].map(({ actions }) => actions[0])).toEqual([
    { key: 'colpo', refusal: { message: 'Colpo torna disponibile tra 2 turni' } },
    { key: 'colpo', refusal: { message: 'Blow is ready in 2 turns' } },
  ]);
  while (feeds.some((feed) => feed.events.length < english.events.length))
    await new Promise((resolve) => setTimeout(resolve, 10));
  expect(feeds.map((feed) => feed.events)).toEqual([italian.events, english.events]);
});

it('gives out only the files that the rules name, and plays on when they have gone', async () => {
  const { client, table, read } = await playing();
  const files = async () =>
    (await read('ruleset { look { files { path url } } }')).ruleset.look.files;
  const [{ path, url }] = await files();
  expect((await read('characters { image }')).characters[0].image).toBe(path);

  const get = (address, headers = {}) => fetch(`${client.url}/${address}`, { headers });
  const whole = await get(url);
  expect(await whole.text()).toBe(SVG);
  expect(whole.headers.get('content-security-policy')).toMatch(/default-src 'none'.*sandbox$/);
  expect(await (await get(url, { range: 'bytes=1-3' })).text()).toBe('svg');
  for (const other of ['media/lupo.svg', 'media/..%2Fpackage.json', 'media/'])
    expect((await get(other)).status).toBe(404);

  await client.server.reloadRules(
    () => new Map([['lupi', compile(RULES.replace('image: lupo.svg,', ''))]]),
  );
  expect([await files(), (await get(url)).status]).toEqual([[], 404]);
  expect((await table.do('act', { actor: 'Ada', action: 'wait' })).refusal).toBeNull();
});

it('draws an icon, or guesses what was meant', async () => {
  const { icons } = await (
    await serve()
  ).ask('{ icons(names: ["octopus", "octopos"]) { outline nearest } }');
  expect(icons).toEqual([
    { outline: expect.stringMatching(/^[mM]/), nearest: null },
    { outline: null, nearest: 'octopus' },
  ]);
});
