import { rulesets } from '@turnwright/game-core';
import { Lab, simulate, withValues } from '../src/index.js';

// `adventure` is balanced with the lab, and these keep it so. The CLI's tests run its every `expect`.
const { adventure } = rulesets;

function heroes(encounter: string, bot: string, battles: number) {
  return simulate(adventure, { encounter, battles, bots: { heroes: bot } }).teams.heroes;
}

it('rewards better play: search beats greedy, and greedy beats random, beyond noise', () => {
  const [random, greedy, search] = [
    heroes('wolves', 'random', 300),
    heroes('wolves', 'greedy', 400),
    heroes('wolves', 'search', 120),
  ];
  expect(greedy.interval[0]).toBeGreaterThan(random.interval[1]);
  expect(search.interval[0]).toBeGreaterThan(greedy.interval[1]);
});

it.each(['rescue', 'rescue-with-dog'])('makes waiting alone a poor plan in %s', (encounter) => {
  expect(
    heroes(encounter, 'cunning', 1000).interval[0] - heroes(encounter, 'patient', 1000).interval[1],
  ).toBeGreaterThan(0.2);
  const [good, waiting] = adventure.encounters
    .get(encounter)!
    .expect.map(({ winRate }) => winRate!);
  expect(good[0] - waiting[1]).toBeGreaterThan(0.1999);
});

describe('has no useless hero action', () => {
  /** Where each is missed, and how many battles it takes to show that. */
  const MISSED_IN: Record<string, [string, number]> = {
    attack: ['wolves', 300],
    shieldBash: ['dragon', 200],
    cleave: ['wolves', 400],
    challenge: ['crypt', 200],
    fireball: ['wolves', 100],
    heal: ['dragon', 200],
    revive: ['dragon', 200],
    venomBlade: ['toll', 2000],
    backstab: ['toll', 400],
    smokeBomb: ['toll', 1500],
    shoot: ['toll', 400],
    markPrey: ['toll', 1000],
    volley: ['toll', 1000],
    sleepDart: ['cave', 600],
    charge: ['dragon', 800],
    brace: ['crypt', 4000],
    regroup: ['dragon', 2000],
    drinkPotion: ['lesson', 500],
    drinkEther: ['dragon', 500],
    fastAttack: ['rescue', 200],
    spy: ['rescue', 200],
    signalPrisoner: ['rescue', 4000],
    freePrisoner: ['rescue-with-dog', 1000],
  };

  it('lists every one', () => {
    const { class: classes, style, gear } = adventure.traitsByKey;
    const granting = [
      ...['warrior', 'mage', 'rogue', 'archer'].map((key) => classes.get(key)!),
      ...style.values(),
      ...gear.values(),
    ];
    const granted = granting.flatMap(({ actions }) =>
      actions.map(({ action }) => adventure.actions[action].key),
    );
    const camp = Object.keys(adventure.definition.encounters!.rescue.actions!);
    expect(new Set(Object.keys(MISSED_IN))).toEqual(new Set([...granted, ...camp]));
  });

  it.each(Object.entries(MISSED_IN))('%s', async (action, [encounter, battles]) => {
    const only = withValues(adventure, {
      encounters: { [encounter]: adventure.definition.encounters![encounter] },
    });
    const forbid = (hero: string) => [`classes.${hero}.requires`, `not is('${action}')`];
    const without = withValues(
      only,
      Object.fromEntries(['warrior', 'mage', 'rogue', 'archer'].map(forbid)),
    );
    const bots = { heroes: encounter.startsWith('rescue') ? 'cunning' : 'tactics' };
    const { encounters } = await new Lab().compare(only, without, { battles, bots });
    expect(encounters[0].teams.heroes.interval[1]).toBeLessThan(0);
  });
});
