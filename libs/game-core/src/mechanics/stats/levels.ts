import type { CharacterState } from '../../state/state.js';
import { isReachable } from '../health/defeat.js';
import type { Scene } from '../../model/scene.js';
import { fitPools } from '../pools/pools.js';
import { recompute } from '../traits/holding.js';
import { refill, vitalsOf } from './stats.js';
import { isAlive } from '../../state/presence.js';

/** Refills health and mana. Under free turns that brings back the fallen. */
export function levelUp(scene: Scene, character: CharacterState): void {
  const staysDown = !isReachable(scene, character);
  const before = character.stats;
  character.level++;
  recompute(scene, character);
  refill(character);
  if (staysDown) character.health = 0;
  character.fallen = !isAlive(character);
  scene.mayBeDecided = true;
  const { id, name, level } = character;
  scene.events?.push({ type: 'leveledUp', character: id, name, level, ...vitalsOf(character) });
  fitPools(scene, character, before, null);
}
