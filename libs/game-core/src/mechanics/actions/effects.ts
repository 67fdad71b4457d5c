import type { Effect } from '../../model/ruleset.js';
import { isReachable } from '../health/defeat.js';
import type { Frame } from '../../model/frame.js';

export function runEffects(effects: readonly Effect[], frame: Frame): void {
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i]!;
    frame.scene.countWork(1, effect.path);
    if (effect.when !== null && !effect.when(frame)) {
      if (effect.otherwise.length > 0) runEffects(effect.otherwise, frame);
    } else if (effect.onTarget === null) effect.run(frame);
    else if (isReachable(frame.scene, frame.target)) effect.onTarget(frame, frame.target);
  }
}
