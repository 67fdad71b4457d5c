// What the indexes of the built-ins stood for in releases 1.0 and 1.1, for states that were stored without their rules.
import type { Keys } from '../../state/state.js';

const split = (text: string): string[] => text.split(/\s+/);

const STATS = `maxHealth maxMana strength intelligence agility defense attackPower manaReturn speed
  power accuracy evasion critChance`;
const CLASSES = `warrior mage rogue archer goblin wolf orc shaman skeleton troll dragon knight sentry
  dog prisoner`;
const GEAR = `swordAndShield greataxe daggers longbow emberStaff plate leathers wardedRobe
  healingPotion ether`;
const STYLES = 'balanced aggressive defensive';
const CONDITIONS = 'poisoned stunned steady asleep taunted guarding hidden marked singed furious';
const OF_RESCUE = 'night exposed sneaking heeling unaware captive signalled informed freed';
const ACTIONS = `attack shieldBash cleave challenge fireball heal revive venomBlade backstab smokeBomb
  shoot markPrey volley sleepDart charge brace regroup drinkPotion drinkEther bite dirtyKnife crush
  hex dragonfire`;

function keysOf(
  given: Record<'stats' | 'pools' | 'classes' | 'gear' | 'rescues' | 'actions', string>,
): Keys {
  const under = (section: string, keys: string): string[] =>
    split(keys).map((key) => `${section}.${key}`);
  const traits = [
    ...under('classes', given.classes),
    ...under('gear', given.gear),
    ...under('styles', STYLES),
    ...under('conditions', CONDITIONS),
    ...split(given.rescues).flatMap((key) => under(`encounters.${key}.conditions`, OF_RESCUE)),
  ];
  return {
    stats: split(given.stats),
    pools: split(given.pools),
    variables: [],
    traits: { ...traits },
    origins: { ...split(given.classes).map((key) => [key]) },
    actions: { ...split(given.actions).map((key) => [key]) },
  };
}

const adventure = keysOf({
  stats: STATS,
  pools: 'mana',
  classes: CLASSES,
  gear: GEAR,
  rescues: 'rescue rescue-with-dog',
  actions: ACTIONS,
});

const quest = keysOf({
  stats: `${STATS} carries`,
  pools: 'mana potions gold',
  classes: `${CLASSES} houndmaster shieldbearer steward`,
  gear: `${GEAR} teeth fur rowanCharm hareFoot wolfTooth barrowRing`,
  rescues: 'camp',
  actions: `${ACTIONS} potion whistle raiseDead graveChill`,
});

/** By layout. */
export const RELEASED_KEYS: ReadonlyMap<string, Keys> = new Map([
  ['1vq13jd1iwkccj', adventure],
  ['169is45n4a7tt', quest],
]);
