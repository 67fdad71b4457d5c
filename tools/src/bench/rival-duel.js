// The reference duel written by hand, for the contenders that have no rules file.

/** @typedef {{ health: number, mana: number, maxMana: number, attack: number, fireball: number, defense: number, manaReturn: number }} Hero */

export const FIREBALL_COST = 20;

/** Level 5, with the numbers of examples/reference-duel.yaml. @type {Record<string, Hero>} */
const HEROES = {
  warrior: {
    health: 230,
    mana: 50,
    maxMana: 50,
    attack: 27 * 1.2,
    fireball: 29.5,
    defense: 12,
    manaReturn: 0,
  },
  mage: {
    health: 120,
    mana: 230,
    maxMana: 230,
    attack: 32 * 0.4,
    fireball: 41,
    defense: 7,
    manaReturn: 5,
  },
  rogue: {
    health: 140,
    mana: 80,
    maxMana: 80,
    attack: 16 * 0.5 + 30 * 0.7,
    fireball: 31,
    defense: 8,
    manaReturn: 0,
  },
};

/** All nine, as `[first, second]`. */
export const PAIRINGS = Object.keys(HEROES).flatMap((first) =>
  Object.keys(HEROES).map((second) => /** @type {const} */ ([first, second])),
);

/**
 * @param {readonly [string, string]} pairing
 * @returns {[Hero, Hero]}
 */
export function heroesOf([first, second]) {
  return /** @type {[Hero, Hero]} */ ([{ ...HEROES[first] }, { ...HEROES[second] }]);
}

/**
 * @param {Hero} user
 * @param {Hero} target
 * @param {boolean} fireball
 */
export function strike(user, target, fireball) {
  user.mana = fireball
    ? user.mana - FIREBALL_COST
    : Math.min(user.maxMana, user.mana + user.manaReturn);
  const damage = Math.max((fireball ? user.fireball : user.attack) - target.defense * 0.5, 1);
  target.health = Math.max(0, target.health - damage);
}

/** @typedef {{ G: { heroes: [Hero, Hero] }, ctx: { currentPlayer: string } }} Turn */

/** @param {boolean} fireball */
function move(fireball) {
  return (/** @type {Turn} */ { G: { heroes }, ctx }) => {
    const [user, target] = ctx.currentPlayer === '0' ? heroes : [heroes[1], heroes[0]];
    if (fireball && user.mana < FIREBALL_COST) return 'INVALID_MOVE';
    return strike(user, target, fireball);
  };
}

/** The duel as a boardgame.io game. Its `setupData` is a pairing. */
export const rivalDuel = {
  name: 'duel',
  disableUndo: true,
  setup: (/** @type {unknown} */ _, /** @type {readonly [string, string]} */ pairing) => ({
    heroes: heroesOf(pairing),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { attack: move(false), fireball: move(true) },
  endIf: (/** @type {Turn} */ { G }) => {
    const fallen = G.heroes.findIndex(({ health }) => health === 0);
    return fallen < 0 ? undefined : { winner: String(1 - fallen) };
  },
};
