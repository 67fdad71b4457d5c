import type { ActionDefinition } from '../../format/actions.js';
import type { EffectDefinition } from '../../format/effects.js';

const share = (times: number): string =>
  times === 1 ? 'user.attackPower' : `user.attackPower * ${times}`;

/** The hit and effects of a weapon blow worth `times` the user's attack power, and what else it does. */
export function blow(
  times: number,
  type: string,
  ...more: EffectDefinition[]
): Pick<ActionDefinition, 'hit' | 'effects'> {
  return {
    hit: "has(target, 'asleep') or chance(user.accuracy - target.evasion)",
    effects: [
      { damage: `${share(times)} + d6`, type, critical: 'chance(user.critChance)' },
      ...more,
    ],
  };
}

/** For `pick`: the target nearest to falling, leaving sleepers for last. */
export const WEAKEST = "-target.health - if(has(target, 'asleep'), 1000, 0)";

/** For `pick`: the target that hits hardest. */
export const FIERCEST = 'target.attackPower';

export const CAN_BE_STUNNED =
  "not has(target, 'stunned') and not has(target, 'steady') and not has(target, 'asleep')";
