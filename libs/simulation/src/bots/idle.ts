import {
  fireTriggers,
  TRIGGERS,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';

/** The triggers of one turn in which the bearer does nothing. */
export function idle(scene: Scene, bearer: CharacterState): void {
  for (const moment of [TRIGGERS.roundStart, TRIGGERS.turnStart, TRIGGERS.turnEnd])
    fireTriggers(scene, bearer, moment);
}
