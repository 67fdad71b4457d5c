import type { CharacterState } from '../state/state.js';
import { isInPlay } from './defeat.js';
import type { Scene } from '../model/scene.js';
import { fitPools } from './pools.js';
import { recompute } from './holding.js';
import { refill, vitalsOf } from './stats.js';

/** Refills health and mana. Under free turns that brings back the fallen. */
export function levelUp(scene: Scene, character: CharacterState): void {
  const staysDown = !isInPlay(scene, character);
  const before = character.stats;
  character.level++;
  recompute(scene, character);
  refill(character);
  if (staysDown) character.health = 0;
  character.fallen = character.health === 0;
  scene.unsettled = true;
  const { id, name, level } = character;
  scene.events?.push({ type: 'leveledUp', character: id, name, level, ...vitalsOf(character) });
  fitPools(scene, character, before, null);
}
