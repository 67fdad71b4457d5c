import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import { causeOf, type Frame } from '../../model/frame.js';
import { floor } from '../../model/numbers.js';
import type { Ruleset, Trait } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { CharacterState, Held } from '../../state/state.js';
import { refit, refitting } from './refitting.js';
import { heldBy, heldOf, withTrait } from './traits.js';

// A talent is a trait that is kept for good. Its stacks are its rank.

const TOO_MANY_TALENTS = `a character may have ${LIMITS.talents} talents`;

const talentsOf = ({ traits }: Ruleset, { held }: CharacterState): Held[] =>
  held.filter(({ trait }) => traits[trait]!.kind === 'talent');

export const rankOf = (character: CharacterState, { index }: Trait): number =>
  heldOf(character, index)?.stacks ?? 0;

/** Why a character cannot start with these talents, each given once for each rank, or null. */
export function ranksProblem(ranks: readonly Trait[]): string | null {
  const counts = new Map<Trait, number>();
  for (const talent of ranks) counts.set(talent, (counts.get(talent) ?? 0) + 1);
  for (const [{ key, maxStacks }, count] of counts)
    if (count > maxStacks)
      return `${key} is given ${count} times, and its \`ranks\` are ${maxStacks}`;
  return counts.size > LIMITS.talents ? TOO_MANY_TALENTS : null;
}

/** The points that a character has earned and not spent. */
export function pointsLeft(scene: Scene, character: CharacterState): number {
  const { ruleset } = scene;
  const { talentPoints } = ruleset.origins[character.origin]!.class;
  if (!talentPoints) return 0;
  const spent = talentsOf(ruleset, character).reduce(
    (sum, { trait, stacks, granted = 0 }) =>
      sum + (stacks - granted) * ruleset.traits[trait]!.talent!.points,
    0,
  );
  return Math.max(0, floor(talentPoints(scene.statFrame(character))) - spent);
}

/** The character's traits with one more rank of a talent. */
export function withRank(
  ruleset: Ruleset,
  character: CharacterState,
  talent: Trait,
  isGranted: boolean,
): Held[] {
  const old = heldOf(character, talent.index);
  const granted = (old?.granted ?? 0) + Number(isGranted);
  const held = {
    ...heldBy(character, talent),
    stacks: (old?.stacks ?? 0) + 1,
    ...(granted > 0 && { granted }),
  };
  return old
    ? character.held.map((one) => (one === old ? held : one))
    : withTrait(ruleset, character.held, held);
}

/** One more rank, if there is one. With a `frame` it is the verb `grant`, and costs no points. */
export function gainRank(
  scene: Scene,
  character: CharacterState,
  talent: Trait,
  frame: Frame | null,
): void {
  const { ruleset } = scene;
  const rank = rankOf(character, talent) + 1;
  if (rank > talent.maxStacks) return;
  if (rank === 1 && talentsOf(ruleset, character).length >= LIMITS.talents)
    throw new FaultError(talent.path, TOO_MANY_TALENTS);
  scene.events?.push({
    type: 'talentGained',
    character: character.id,
    name: character.name,
    talent: talent.key,
    talentName: talent.name,
    rank,
    cause: frame && causeOf(frame),
  });
  const held = withRank(ruleset, character, talent, frame !== null);
  refitting(scene, character, () => refit(scene, character, held, undefined));
}
