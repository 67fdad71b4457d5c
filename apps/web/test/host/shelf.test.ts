import { readFileSync } from 'node:fs';
import { compileRuleset, rulesets } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { Session } from '@turnwright/session';
import { partsOf } from '@turnwright/session/internal/hosts';
import { isSameGame } from '../../src/host/local/owner.js';
import { openShelf } from '../../src/host/local/shelf.js';
import { isDatabaseFailing } from '../../src/storage/database.js';
import { emptyDatabase, refuseWrites } from '../database.js';
import { localHost } from '../local-game.js';

const { ruleset: trek } = loadRuleset(readFileSync('e2e/trek.yaml', 'utf8'));
const changed = (change) => compileRuleset({ ...trek.definition, ...change }).ruleset;
const pageOf = ({ name, definition }, path, id = null) => ({
  id,
  name,
  path,
  parts: partsOf(definition),
  builtInParts: partsOf(rulesets.adventure.definition),
});
const hostOf = async (ruleset, path = '/') =>
  localHost(ruleset, { shelf: await openShelf(pageOf(ruleset, path)) });

async function opened(host, id) {
  const game = host.openGame(await id);
  await game.refresh();
  return game;
}

beforeEach(async () => {
  localStorage.clear();
  await emptyDatabase();
});

describe('an export', () => {
  const old = pageOf(trek, '/1/');
  const mod = (own) => ({
    ...pageOf(rulesets.adventure, `/${own}/`),
    parts: [...partsOf(rulesets.adventure.definition), own],
  });

  it.each([
    [
      'grown, at a new address',
      true,
      { ...old, path: '/2/', parts: [...old.parts.slice(2), 'a', 'b'] },
      old,
    ],
    ['rewritten, at the same address', true, { ...old, parts: [] }, old],
    ['given an id', true, { ...old, path: '/2/', id: 'trek' }, old],
    ['renamed, under one id', true, { ...old, name: 'New', id: 'a' }, { ...old, id: 'a' }],
    ['of another id', false, { ...old, id: 'a' }, { ...old, id: 'b' }],
    ['of another name', false, { ...old, name: 'New' }, old],
    [
      'of the same name and other rules',
      false,
      { ...old, path: '/2/', parts: old.parts.slice(0, 2) },
      old,
    ],
    ['that shares only a built-in', false, mod('classes.yeti'), mod('classes.squid')],
  ])('%s is the same game: %s', (_, expected, page, earlier) => {
    expect(isSameGame(page, earlier)).toBe(expected);
  });
});

describe('the games of a release 1.1 export', () => {
  const sample = JSON.parse(readFileSync('test/fixtures/storage-1.1-upload.json', 'utf8'));
  const list = 'turnwright.v1.export."The trek at /html/1001/"';
  const entries = JSON.parse(sample[list]);
  beforeEach(() => Object.assign(localStorage, sample));

  it('are moved whole', async () => {
    await openShelf(pageOf(trek, '/html/1002/'));
    expect(Object.keys(localStorage).join()).not.toContain('export');
    const shelf = await openShelf(pageOf(trek, '/html/1003/'));
    expect(shelf.list()).toMatchObject(entries);
    for (const { id } of entries)
      expect(await shelf.read(id)).toEqual(JSON.parse(sample[`${list}.${id}`]));
  });

  it("are left where they are by another game's page", async () => {
    expect((await openShelf(pageOf(changed({ name: 'The' }), '/html/1001/'))).list()).toEqual([]);
    expect({ ...localStorage }).toEqual(sample);
  });

  it('are played, and left where they are, while the database refuses them', async () => {
    const refusal = refuseWrites();
    const game = await opened(await hostOf(trek), entries[0].id);
    expect([game.snapshot.value.teams, isDatabaseFailing.value]).toEqual([
      ['heroes', 'monsters'],
      true,
    ]);
    expect({ ...localStorage }).toEqual(sample);
    expect(dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);
    refusal.mockRestore();
  });
});

describe('a save that is opened', () => {
  const teams = [
    {
      team: 'heroes',
      members: [{ id: 'zed', name: 'Zed', class: 'warrior', level: 7, gear: ['axe'] }],
    },
  ];
  async function reopened(rules) {
    const first = await hostOf(trek);
    const id = await first.createGame({ ruleset: 'own', encounter: 'bear', teams, bots: [] });
    const host = await hostOf(rules);
    const game = await opened(host, host.saves.open(await first.saves.textOf(id)));
    return {
      game: game.snapshot.value,
      rematch: (await opened(host, game.rematch())).snapshot.value,
    };
  }

  it("has a rematch with its own parties, under the page's rules", async () => {
    const { game, rematch } = await reopened(changed({ constants: { bearHealth: 60 } }));
    expect([game.hasOldRules, rematch.hasOldRules]).toEqual([true, false]);
    expect(rematch.view.characters).toMatchObject([
      { name: 'Zed', level: 7, gear: [{ key: 'axe' }] },
      { maxHealth: 60 },
    ]);
  });

  it('leads to no fight that the page lacks, and has a rematch under its own rules then', async () => {
    const { wolf } = trek.definition.encounters;
    const { game, rematch } = await reopened(changed({ encounters: { wolf }, campaigns: {} }));
    expect(game.ruleset.encounters.map(({ key }) => key)).toEqual(['wolf']);
    expect(rematch).toMatchObject({ hasOldRules: true, view: { encounter: { key: 'bear' } } });
    expect((await reopened(rulesets.adventure)).game.ruleset.encounters).toEqual([]);
  });
});

it('does not open a save in which nobody is to act', async () => {
  const { saves } = await hostOf(trek);
  const text = Session.start(rulesets.adventure).save();
  await expect(saves.open(text)).rejects.toThrow('Nobody is to act');
});
