import { causeOf, type Frame } from '../../model/frame.js';
import type { Trait } from '../../model/ruleset.js';
import type { CharacterState } from '../../state/state.js';
import { addPieces } from '../bags/bags.js';
import { drawStatSeed } from '../stats/rolled-stats.js';
import { changeGear } from './gear.js';
import { refit, refitting } from './refitting.js';
import { heldBy, switchStyle, unmetNeed } from './traits.js';

/** The verb `become`. All else stays, but for gear that it may no longer wear, which goes to the bag. */
export function become(frame: Frame, character: CharacterState, kind: Trait): void {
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
  character.origin = kind.index;
  if (character.statSeed === undefined) drawStatSeed(scene, character);
  const held = character.held.map((one) =>
    one.trait === old.index ? heldBy(character, kind) : one,
  );
  refitting(scene, character, () => refit(scene, character, held, undefined));
  const unfit = character.held.filter(
    ({ trait }) => traits[trait]!.kind === 'gear' && unmetNeed(scene, character, traits[trait]!),
  );
  if (unfit.length > 0) addPieces(scene, character.team, changeGear(scene, character, unfit));
  const hasStyle = character.held.some(({ trait }) => traits[trait]!.kind === 'style');
  if (!hasStyle && kind.style !== undefined) switchStyle(frame, character, traits[kind.style]!);
}
