import {
  canFastAttack,
  canFreePrisoner,
  canSignalPrisoner,
  canSpy,
  castSpell,
  compileRuleset,
  Game,
  previewCharacter,
  revive,
  rulesets,
  type NewCharacter,
} from '../../src/index.js';

const { adventure } = rulesets;

/** A fight in which every blow lands, and the members act in the order listed. */
function fight(
  heroes: NewCharacter[],
  monsters: NewCharacter[] = [{ class: 'troll' }],
  members: object = {},
) {
  const sure = (member: NewCharacter) => ({
    ...member,
    ...(members[(member.id ?? member.class) as never] as object),
    stats: { accuracy: 9, critChance: 0, ...member.stats },
  });
  const teams = { heroes: heroes.map(sure), monsters: monsters.map(sure) };
  const result = compileRuleset({
    format: 1,
    extends: 'adventure',
    turns: { initiative: 0 },
    encounters: { test: { teams } },
  });
  if (!result.ok) throw new Error(JSON.stringify(result.problems));
  return new Game(result.ruleset, { encounter: 'test' });
}

function turn(game: Game, action = 'wait', target?: string) {
  const result = game.act({ actor: game.view().turn!, action, target });
  if (!result.ok) throw new Error(JSON.stringify(result));
  return result.events;
}

const conditionsOf = (game: Game, id: string) =>
  game.character(id).conditions.map(({ key }) => key);

it.each(Object.entries(rulesets))(
  '%s passes the checks that a rules file must',
  (_, { definition }) => {
    expect(compileRuleset(definition).ok).toBe(true);
  },
);

it.each(['warrior', 'mage', 'rogue'])('gives a %s the stats of the heroes rules', (hero) => {
  const [classic, ours] = [rulesets.heroes, adventure].map(
    (rules) =>
      (
        previewCharacter(rules, { class: hero, level: 7 }) as {
          character: ReturnType<Game['character']>;
        }
      ).character,
  );
  expect(ours).toMatchObject({ maxHealth: classic.maxHealth, maxMana: classic.maxMana });
  expect(ours.stats).toEqual(
    expect.arrayContaining(
      classic.stats.map((stat) => ({ ...stat, value: expect.closeTo(stat.value, 9) })),
    ),
  );
});

it('deals twice the cost of a fireball before armour, and gives back 5 mana for a plain attack', () => {
  const game = fight([{ class: 'mage' }]);
  const hit = turn(game, 'fireball', 'troll').find(({ type }) => type === 'damaged');
  const { player, damage } = castSpell({ name: null, level: 1, health: 80, mana: 150 }, 21);
  expect(hit).toMatchObject({
    base: damage,
    amount: damage - 3,
    damageDescription: 'arcane energy',
  });
  turn(game);
  turn(game, 'attack', 'troll');
  expect(game.character('mage').mana).toBe(player.mana! + 5);
});

it('makes a caster with no pool pay in health, and deal nothing', () => {
  const game = fight([{ class: 'mage', stats: { maxMana: null } }]);
  turn(game, 'fireball', 'troll');
  expect([game.character('mage').health, game.character('troll').health]).toEqual([80 - 21, 350]);
});

it.each([
  [9, null],
  [9, 7],
  [10, null],
  [10, 7],
  [10, 300],
])('revives a level-%d hero with %s mana as the Player rules do', (level, mana) => {
  const game = fight(
    [
      { class: 'mage', level: 5 },
      { class: 'rogue', level, stats: { maxMana: mana } },
    ],
    undefined,
    { rogue: { health: 0 } },
  );
  turn(game, 'revive', 'rogue');
  const { health, mana: expected } = revive({ name: null, level, health: 0, mana })!;
  expect(game.character('rogue')).toMatchObject({ health, mana: expected });
});

it('introduces the nameless', () => {
  expect(new Game(adventure, { encounter: 'crypt' }).character('stranger').name).toBe(
    'Mighty Magician',
  );
});

it('stacks poison, which ignores defence', () => {
  const game = fight([{ class: 'rogue' }], [{ class: 'knight', stats: { defense: 500 } }]);
  const tick = () => turn(game, 'venomBlade', 'knight').findLast(({ type }) => type === 'damaged');
  expect(tick()).toMatchObject({ damageType: 'poison', amount: 8 });
  turn(game);
  expect(tick()).toMatchObject({ amount: 16 });
});

it('does not let stuns chain', () => {
  const game = fight([
    { id: 'a', class: 'warrior' },
    { id: 'b', class: 'warrior' },
  ]);
  turn(game, 'shieldBash', 'troll');
  turn(game);
  expect(game.view().turn).toBe('a');
  turn(game);
  expect(turn(game, 'shieldBash', 'troll').map(({ type }) => type)).toContain('conditionResisted');
  expect(game.view().turn).toBe('troll');
});

it('wakes a sleeper who is hurt', () => {
  const game = fight([{ class: 'archer', level: 4 }]);
  turn(game, 'sleepDart', 'troll');
  expect(conditionsOf(game, 'troll')).toEqual(['asleep']);
  turn(game, 'shoot', 'troll');
  expect(conditionsOf(game, 'troll')).toEqual([]);
});

it('switches styles in battle', () => {
  const game = fight([{ class: 'warrior' }]);
  const styles = [game.character('warrior').style!.key];
  for (const [action, target] of [['charge', 'troll'], ['brace'], ['regroup']]) {
    turn(game, action, target);
    turn(game);
    styles.push(game.character('warrior').style!.key);
  }
  expect(styles).toEqual(['balanced', 'aggressive', 'defensive', 'balanced']);
});

describe("Annalyn's camp", () => {
  function camp(knight: boolean, archer: boolean, prisoner: boolean, dog: boolean, stats?: object) {
    const key = dog ? 'rescue-with-dog' : 'rescue';
    const encounter = JSON.parse(JSON.stringify(adventure.definition.encounters![key]));
    if (stats) {
      encounter.teams.heroes[0].stats = stats;
      delete encounter.conditions.unaware.triggers;
    }
    const awake = new Map(Object.entries({ knight, archer, prisoner }));
    for (const member of [...encounter.teams.heroes, ...encounter.teams.monsters]) {
      if (awake.has(member.id))
        member.conditions = [member.conditions[0], ...(awake.get(member.id) ? [] : ['asleep'])];
    }
    const result = compileRuleset({ ...adventure.definition, encounters: { [key]: encounter } });
    return new Game((result as { ruleset: typeof adventure }).ruleset, { encounter: key });
  }

  const states = Array.from(
    { length: 16 },
    (_, bits) =>
      [8, 4, 2, 1].map((bit) => (bits & bit) > 0) as [boolean, boolean, boolean, boolean],
  );

  it.each(states)(
    'agrees with the classic rules: knight %s, archer %s, prisoner %s, dog %s',
    (knight, archer, prisoner, dog) => {
      const classic = {
        fastAttack: canFastAttack(knight),
        spy: canSpy(knight, archer, prisoner),
        signalPrisoner: canSignalPrisoner(archer, prisoner),
        freePrisoner: canFreePrisoner(knight, archer, prisoner, dog),
        wait: true,
      };
      const legal = camp(knight, archer, prisoner, dog)
        .legalActions()
        .map(({ action }) => action);
      expect(legal).toEqual(
        Object.entries(classic).flatMap(([action, open]) => (open ? [action] : [])),
      );
    },
  );

  it('is won by freeing the prisoner', () => {
    expect(turn(camp(true, false, false, true), 'freePrisoner').at(-1)).toMatchObject({
      type: 'gameEnded',
      winner: 'heroes',
    });
  });

  it('frees the prisoner when it is won by force', () => {
    const game = camp(false, true, false, false, { attackPower: 999, accuracy: 9 });
    turn(game, 'fastAttack', 'knight');
    while (game.view().turn !== 'annalyn') turn(game);
    turn(game, 'attack', 'archer');
    expect(game.view().outcome).toEqual({ winner: 'heroes' });
    expect(conditionsOf(game, 'prisoner')).toEqual(['freed']);
  });

  it('is lost at dawn, and the guards never strike first', () => {
    const game = camp(true, true, true, false);
    while (!game.view().outcome) turn(game);
    expect(game.view()).toMatchObject({ round: 16, outcome: { winner: 'monsters' } });
    expect(game.character('annalyn').health).toBe(140);
  });

  it('turns into an ordinary fight after a fast attack', () => {
    const game = camp(false, false, true, true);
    turn(game, 'fastAttack', 'knight');
    expect(['knight', 'archer', 'dog'].flatMap((id) => conditionsOf(game, id))).toEqual([]);
    while (game.view().turn !== 'annalyn') turn(game);
    const legal = game.legalActions().map(({ action }) => action);
    expect(legal).toContain('attack');
    expect(legal).not.toContain('spy');
  });

  it.each([1, 15, 16])('still ends at dawn after an alarm in round %d', (round) => {
    const game = camp(false, true, true, false, { maxHealth: 9999 });
    while (game.view().round < round) turn(game);
    turn(game, 'fastAttack', 'knight');
    while (!game.view().outcome) turn(game);
    expect([game.view().round, conditionsOf(game, 'annalyn')]).toEqual([16, ['exposed']]);
  });

  it('keeps a signalled prisoner awake', () => {
    const game = camp(true, false, true, false);
    turn(game, 'signalPrisoner');
    while (!game.view().outcome) {
      expect(conditionsOf(game, 'prisoner')).not.toContain('asleep');
      turn(game);
    }
  });
});
