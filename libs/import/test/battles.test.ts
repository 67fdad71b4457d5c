import {
  ATTACK,
  battle,
  command,
  effect,
  enemy,
  GUARD,
  imported,
  skill,
  STATES,
  trait,
} from './project.js';

const withSkill = (one, more = {}) => battle({ Skills: [ATTACK, GUARD, one], ...more });
const ATTACKER = enemy({ actions: [{ skillId: 1 }] });

it('takes the weapon’s element, the rates and a critical hit', () => {
  const { round, who } = battle({
    Actors: [{ name: 'Ida', classId: 1, equips: [1], traits: [trait(22, 2)] }],
    Weapons: [{ name: 'Torch', wtypeId: 1, params: [0, 0, 5], traits: [trait(31, 2)] }],
    Skills: [{ ...ATTACK, damage: { ...ATTACK.damage, critical: true } }, GUARD],
    Enemies: [enemy({ traits: [trait(11, 2, 2), trait(23, 6, 0.5)] })],
  });
  round('attack', 'toad');
  expect(who('toad').health).toBe(500 - (35 * 2 - 10) * 2 * 0.5 * 3);
});

it('drops first equipment that the actor may not wear', () => {
  const { who } = battle({
    Actors: [{ name: 'Ida', classId: 1, equips: [1] }],
    Weapons: [{ name: 'Pike', wtypeId: 2 }],
  });
  expect(who('ida').gear).toEqual([]);
});

it('halves a blow for one round of guarding', () => {
  const { round, all } = battle({ Enemies: [ATTACKER] });
  round('guard', undefined, 'attack');
  round('wait', undefined, 'attack');
  expect(all('damaged').map(({ amount }) => amount)).toEqual([15, 30]);
});

it.each([
  [false, 1],
  [true, 0],
])('with slip death %s, poison leaves %i', (optSlipDeath, health) => {
  const { round, who } = withSkill(skill('Venom', '0', { effects: [effect(21, 3)] }), {
    States: [...STATES, { name: 'Poison', traits: [trait(22, 7, -0.6)] }],
    System: { optSlipDeath },
  });
  round('venom', 'toad');
  round();
  expect(who('toad').health).toBe(health);
});

it('cancels what a sleeper had chosen, and wakes it with a blow', () => {
  const { round, who } = withSkill(skill('Lull', '0', { effects: [effect(21, 3)] }), {
    States: [...STATES, { name: 'Sleep', restriction: 4, removeByDamage: true }],
    Enemies: [ATTACKER],
  });
  round('lull', 'toad', 'attack');
  round('attack', 'toad');
  expect([who('ida').health, who('toad').conditions]).toEqual([200, []]);
});

it('turns the charmed on their own side', () => {
  const { round, who } = withSkill(skill('Charm', '0', { effects: [effect(21, 3)] }), {
    States: [...STATES, { name: 'Charmed', restriction: 3 }],
  });
  round('charm', 'toad');
  round();
  expect(who('toad').health).toBe(470);
});

it('steps a buff by quarters, and cancels it against a debuff', () => {
  const Skills = [
    ATTACK,
    GUARD,
    skill('Hone', '0', { effects: [effect(31, 2, 9)] }),
    skill('Dull', '0', { effects: [effect(32, 2, 9)] }),
  ];
  const { round, who } = battle({ Skills });
  const attacks = ['hone', 'hone', 'hone', 'dull', 'dull', 'dull'].map((action) => {
    round(action, 'toad');
    return who('toad').stats[0].value;
  });
  expect(attacks).toEqual([25, 30, 30, 25, 20, 15]);
});

it('drains no more than the victim has', () => {
  const { round, who } = battle({
    Skills: [ATTACK, GUARD, skill('Burn', '45', { mpCost: 40 }, { type: 6 })],
  });
  round('burn', 'toad');
  expect([who('ida').mana, who('toad').mana]).toEqual([30, 0]);
});

it('charges TP by the share of health that is lost', () => {
  const { round, who } = battle({
    Skills: [ATTACK, GUARD, skill('Crush', '250'), skill('Rare', '1', { tpCost: 99 })],
  });
  const tp = () => who('toad').pools.find(({ key }) => key === 'tp').value;
  const before = tp();
  round('crush', 'toad');
  expect([before < 25, tp() - before]).toEqual([true, 25]);
});

it('counts the turns of patterns from 0 in MV, and from 1 in MZ', () => {
  const Enemies = [
    enemy({
      actions: [
        { skillId: 1, rating: 7, conditionType: 1, conditionParam1: 2, conditionParam2: 3 },
      ],
    }),
  ];
  const tacticUnder = (System) => imported({ Enemies, System }).rules.classes.toad.tactics[0];
  expect(tacticUnder({})).toEqual({ use: 'attack', rating: 7, if: 'game.round % 3 == 0' });
  expect(tacticUnder({ battleSystem: 0 }).if).toBe('game.round % 3 == 2');
});

it('has an enemy lose the turn to a revival that nobody needs', () => {
  const { rules } = imported({
    Skills: [ATTACK, GUARD, skill('Raise', '0', { scope: 9, effects: [effect(22, 1)] })],
    Enemies: [enemy({ actions: [{ skillId: 3 }] })],
  });
  expect(rules.classes.toad.tactics[1]).toEqual({
    use: 'wait',
    rating: 5,
    if: 'count(fallenAllies) == 0',
  });
});

it('plays a troop’s pages, with their common events and switches', () => {
  const { round, all, game } = battle({
    System: { switches: ['', 'Angry', 'Unread'] },
    CommonEvents: [{ name: 'Rage', list: [command(121, [1, 2, 0])] }],
    Troops: [
      {
        name: 'Pond',
        members: [{ enemyId: 1 }, { enemyId: 1, hidden: true }],
        pages: [
          { conditions: { enemyValid: true, enemyHp: 95 }, list: [command(117, [1])] },
          {
            conditions: { turnEnding: true },
            span: 1,
            list: [
              command(111, [0, 1, 0]),
              command(101, [], 1),
              command(401, ['Help, \\C[2]\\N[1]\\C[0] is here!'], 1),
              command(335, [1], 1),
              command(412),
            ],
          },
        ],
      },
    ],
  });
  round();
  expect(all('said')).toEqual([]);
  round('attack', 'toadA');
  expect([all('said')[0].words, all('arrived')[0].name]).toEqual(['Help, Ida is here!', 'Toad B']);
  expect(game.ruleset.definition.variables).toEqual({ angry: false });
});

it('puts the time-progress modes on a timeline, and says that this is an approach', () => {
  const { rules, omitted } = imported({ System: { battleSystem: 2 } });
  expect(rules.turns.wait).toContain('user.agi');
  expect(omitted).toContainEqual({
    what: 'the time-progress battle',
    why: expect.stringContaining('approached'),
  });
});

it('leaves a page at an exit, however deep that stands', () => {
  const list = [
    command(111, [5, 0, 0]),
    command(111, [0, 1, 1], 1),
    command(115, [], 2),
    command(331, [0, 1, 0, 100, true]),
  ];
  const { who } = battle({
    Troops: [
      {
        name: 'Pond',
        members: [{ enemyId: 1 }],
        pages: [{ conditions: { turnValid: true }, list }],
      },
    ],
  });
  expect(who('toad').health).toBe(500);
});
