import { causeOf, type Frame } from '../../model/frame.js';
import type { Trait } from '../../model/ruleset.js';
import type { CharacterState } from '../../state/state.js';
import { addPieces } from '../bags/bags.js';
import { capPools } from '../pools/pools.js';
import { drawStatSeed } from '../stats/rolled-stats.js';
import { MAX_HEALTH } from '../stats/stats.js';
import { changeGear, unmetToKeep } from './gear.js';
import { recompute } from './holding.js';
import { refit, refitting } from './refitting.js';
import { heldBy, heldOf, switchStyle } from './traits.js';

/** The verb `become`. All else stays, but for gear that it may no longer wear, which goes to the bag. */
export function become(
  frame: Frame,
  character: CharacterState,
  kind: Trait,
  keepsHealth: boolean,
): void {
  const { scene } = frame;
  const { traits, origins } = scene.ruleset;
  const old = origins[character.origin]!.class;
  if (old === kind) return;
  scene.events?.push({
    type: 'classChanged',
    character: character.id,
    name: character.name,
    class: kind.key,
    className: kind.name,
    icon: kind.icon,
    cause: causeOf(frame),
  });
  const first = character.firstOrigin ?? character.origin;
  character.origin = origins[first]!.class === kind ? first : kind.index;
  character.firstOrigin = character.origin === first ? undefined : first;
  if (character.statSeed === undefined) drawStatSeed(scene, character);
  const [was, now] = [heldOf(character, old.index)!, heldBy(character, kind)];
  refitting(scene, character, () => {
    const held = character.held.map((one) => (one === was ? now : one));
    if (keepsHealth) {
      character.held = held;
      recompute(scene, character);
      character.health = Math.min(character.health, character.stats[MAX_HEALTH]!);
      return capPools(scene, character);
    }
    // The wounds that a smaller form had no room for come back with a larger one.
    const lacks = refit(scene, character, held, was.lacks);
    if (lacks) character.held = held.map((one) => (one === now ? { ...now, lacks } : one));
  });
  const unfit = character.held.filter(
    (held) => traits[held.trait]!.kind === 'gear' && unmetToKeep(scene, character, held),
  );
  if (unfit.length > 0) addPieces(scene, character.team, changeGear(scene, character, unfit));
  const hasStyle = character.held.some(({ trait }) => traits[trait]!.kind === 'style');
  if (!hasStyle && kind.style !== undefined) switchStyle(frame, character, traits[kind.style]!);
}
