/** The numbers of the Player rules, which the `adventure` ruleset shares. */
export const PLAYER_RULES = {
  revivedHealth: 100,
  revivedMana: 100,
  manaLevel: 10,
  damagePerMana: 2,
} as const;
