// What the numbers in RPG Maker's files stand for.

export const TRAIT = {
  elementRate: 11,
  debuffRate: 12,
  stateRate: 13,
  stateResist: 14,
  param: 21,
  exParam: 22,
  spParam: 23,
  attackElement: 31,
  attackState: 32,
  attackSpeed: 33,
  attackTimes: 34,
  attackSkill: 35,
  addSkillType: 41,
  sealSkillType: 42,
  addSkill: 43,
  sealSkill: 44,
  weaponType: 51,
  armourType: 52,
  lockSlot: 53,
  sealSlot: 54,
  dualWield: 55,
  actionTimes: 61,
  flag: 62,
  collapse: 63,
  partyAbility: 64,
} as const;

export const EFFECT = {
  recoverHp: 11,
  recoverMp: 12,
  gainTp: 13,
  addState: 21,
  removeState: 22,
  buff: 31,
  debuff: 32,
  removeBuff: 33,
  removeDebuff: 34,
  escape: 41,
  grow: 42,
  learnSkill: 43,
  commonEvent: 44,
} as const;

export const FLAG = { autoBattle: 0, guard: 1, substitute: 2, preserveTp: 3 } as const;
export const HIT = { certain: 0, physical: 1, magical: 2 } as const;
export const DAMAGE = { hp: 1, mp: 2, recoverHp: 3, recoverMp: 4, drainHp: 5, drainMp: 6 } as const;
export const RESTRICTION = {
  attackEnemy: 1,
  attackAnyone: 2,
  attackAlly: 3,
  cannotMove: 4,
} as const;

export const ATTACK = 1;
export const GUARD = 2;
export const DEATH = 1;
export const SCOPE = {
  none: 0,
  user: 11,
  aimed: [1, 7, 9],
  fallen: [9, 10],
  livingOrFallen: [12, 13],
};

// The stats keep the names that RPG Maker's formulas give them.
export const PARAMS = ['maxHealth', 'maxMana', 'atk', 'def', 'mat', 'mdf', 'agi', 'luk'];
/** These start at 0, and add up. */
export const EX_PARAMS = ['hit', 'eva', 'cri', 'cev', 'mev', 'mrf', 'cnt', 'hrg', 'mrg', 'trg'];
/** These start at 1, and multiply. Two more, for floors and experience, have no part in a fight. */
export const SP_PARAMS = ['tgr', 'grd', 'rec', 'pha', 'mcr', 'tcr', 'pdr', 'mdr'];

/** The stats that a trait without an id adds to. */
export const SUMS = new Map<number, string>([
  [TRAIT.attackSpeed, 'attackSpeed'],
  [TRAIT.attackTimes, 'extraAttacks'],
  [TRAIT.actionTimes, 'extraActions'],
]);
