import { Game } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { importRpgMaker } from '../src/index.js';

// A small database, of which each test replaces some tables.

export const trait = (code, dataId, value = 1) => ({ code, dataId, value });
export const effect = (code, dataId, value1 = 1, value2 = 0) => ({ code, dataId, value1, value2 });
export const command = (code, parameters = [], indent = 0) => ({ code, indent, parameters });

export const skill = (name, formula = '0', more = {}, damage = {}) => ({
  name,
  scope: 1,
  stypeId: 1,
  occasion: 1,
  damage: { type: formula === '0' ? 0 : 1, elementId: 0, formula, ...damage },
  ...more,
});

export const ATTACK = skill(
  'Attack',
  'a.atk * 2 - b.def',
  { stypeId: 0, hitType: 1 },
  { elementId: -1 },
);
export const GUARD = skill('Guard', '0', {
  stypeId: 0,
  scope: 11,
  speed: 2000,
  effects: [effect(21, 2)],
});
export const STATES = [
  { name: 'Down', restriction: 4 },
  { name: 'Braced', autoRemovalTiming: 2, traits: [trait(62, 1)] },
];

export const enemy = (more = {}) => ({
  name: 'Toad',
  params: [500, 20, 20, 10, 20, 10, 1, 10],
  traits: [trait(22, 0)],
  actions: [],
  ...more,
});

/** The hero knows every skill, and always goes first. */
export function filesOf({ System = {}, ...tables }: Record<string, object> = {}) {
  const skills = tables.Skills ?? [ATTACK, GUARD];
  const all = {
    Actors: [{ name: 'Ida', classId: 1, equips: [] }],
    Classes: [
      {
        name: 'Squire',
        params: [200, 50, 30, 10, 30, 10, 99, 10].map((base) =>
          Array.from({ length: 100 }, (_, level) => base + level - 1),
        ),
        traits: [trait(22, 0), trait(41, 1), trait(51, 1)],
        learnings: skills.map((_, i) => ({ level: 1, skillId: i + 1 })),
      },
    ],
    Skills: skills,
    States: STATES,
    Enemies: [enemy()],
    Troops: [{ name: 'Pond', members: [{ enemyId: 1 }], pages: [] }],
    ...{ Items: [], Weapons: [], Armors: [], CommonEvents: [] },
    ...tables,
  };
  const system = {
    partyMembers: [1],
    elements: ['', 'Blunt', 'Fire'],
    skillTypes: ['', 'Arts'],
    equipTypes: ['', 'Hand', 'Arm'],
    ...System,
  };
  return new Map([
    ...Object.entries(all).map(([name, rows]) => [`${name}.json`, JSON.stringify([null, ...rows])]),
    ['System.json', JSON.stringify(system)],
  ]);
}

export function imported(tables = {}) {
  const result = importRpgMaker(filesOf(tables));
  const { ruleset } = loadRuleset(result.text);
  const reasons = result.omitted.map(({ what, why }) => `${what}: ${why}`).join('\n');
  return { ...result, ruleset, rules: ruleset.definition, reasons };
}

/** The first troop, whose enemies wait unless a round gives their moves too. */
export function battle(tables = {}) {
  const { ruleset, troops } = imported(tables);
  const game = new Game(ruleset, { encounter: troops[0].key, seed: 1 });
  const events = [...game.opening];
  game.on('*', (event) => events.push(event));
  function round(action = 'wait', target?, reply = 'wait') {
    for (const { round } = game.view(); game.view().round === round && !game.view().outcome;) {
      const actor = game.view().turn;
      const move =
        actor === 'ida'
          ? { action, target }
          : { action: reply, target: reply === 'wait' ? undefined : 'ida' };
      const result = game.act({ actor, ...move });
      if (!result.ok) throw new Error(JSON.stringify(result));
    }
  }
  const who = (id) => game.character(id);
  return { game, round, who, all: (type) => events.filter((event) => event.type === type) };
}
