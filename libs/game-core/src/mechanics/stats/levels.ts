import { MANA, type CharacterState } from '../../state/state.js';
import { isUp } from '../health/defeat.js';
import type { Scene } from '../../model/scene.js';
import { fitPools, setPool } from '../pools/pools.js';
import { recompute } from '../traits/holding.js';
import { MAX_HEALTH, vitalsOf } from './stats.js';
import { isAlive } from '../../state/presence.js';

/** Refills health and mana. Under free turns that brings back the fallen. */
export function levelUp(scene: Scene, character: CharacterState): void {
  const staysDown = !isUp(scene, character);
  const before = character.stats;
  character.level++;
  recompute(scene, character);
  character.health = staysDown ? 0 : character.stats[MAX_HEALTH]!;
  setPool(scene, character, scene.ruleset.pools[MANA]!, Infinity);
  character.fallen = !isAlive(character);
  scene.mayBeDecided = true;
  const { id, name, level } = character;
  scene.events?.push({ type: 'leveledUp', character: id, name, level, ...vitalsOf(character) });
  fitPools(scene, character, before, null);
}
