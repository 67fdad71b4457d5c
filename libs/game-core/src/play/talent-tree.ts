import { recompute } from '../mechanics/traits/holding.js';
import { pointsLeft, rankOf, withRank } from '../mechanics/traits/talents.js';
import { unmetNeed } from '../mechanics/traits/traits.js';
import type { CharacterChanges } from '../model/events.js';
import { unlessFault } from '../model/fault.js';
import { Frame } from '../model/frame.js';
import type { Label, Trait } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import type { CharacterState } from '../state/state.js';
import { changesBetween, labelOf } from './labels.js';
import { refuse, type Refusal } from './refusal.js';

/** A talent, and how much of it a character has. */
export interface TalentRank extends Label {
  readonly rank: number;
  /** The highest rank. */
  readonly ranks: number;
}

/** One of a talent's `needs`. */
export interface TalentNeed {
  /** The rules' own words for it, if they give any. */
  readonly reason: string | null;
  readonly isMet: boolean;
}

/** A talent in a character's tree. */
export interface TalentView extends TalentRank {
  /** What the next rank costs. */
  readonly points: number;
  /** The keys of the talents that its `needs` name, which a tree draws above it. */
  readonly after: readonly string[];
  readonly needs: readonly TalentNeed[];
  /** What the next rank would change. Null at the highest. */
  readonly changes: CharacterChanges | null;
  /** Why the next rank cannot be taken now, or null. */
  readonly refusal: Refusal | null;
}

/** Why a character cannot spend points on a talent's next rank, or null. */
export function checkTalent(
  scene: Scene,
  character: CharacterState,
  talent: Trait,
): Refusal | null {
  const { traitsByKey, origins } = scene.ruleset;
  const { points, after } = talent.talent!;
  scene.beginCommand();
  if (!origins[character.origin]!.class.talents.includes(talent.index))
    return refuse('UNKNOWN_TALENT', `${character.name} cannot learn ${talent.name}`);
  if (rankOf(character, talent) >= talent.maxStacks)
    return refuse('NO_USES_LEFT', `${character.name} has all of ${talent.name}`);
  const unmet = unmetNeed(scene, character, talent);
  if (unmet) {
    const names = after.map((key) => traitsByKey.talent.get(key)!.name).join(', ');
    return refuse(
      'REQUIREMENT_NOT_MET',
      unmet.reason ?? `${talent.name} ${names ? `needs more of: ${names}` : 'is not open yet'}`,
    );
  }
  const left = pointsLeft(scene, character);
  if (points <= left) return null;
  return refuse(
    'CANNOT_AFFORD',
    `${talent.name} costs ${points} ${points === 1 ? 'point' : 'points'}, and ${character.name} has ${left}`,
  );
}

function viewTalent(scene: Scene, character: CharacterState, talent: Trait): TalentView {
  const rank = rankOf(character, talent);
  const tryNextRank = (): CharacterChanges => {
    const tried = { ...character, held: withRank(scene.ruleset, character, talent, false) };
    recompute(scene, tried);
    return changesBetween(scene.ruleset, character, tried);
  };
  return {
    ...labelOf(talent),
    rank,
    ranks: talent.maxStacks,
    points: talent.talent!.points,
    after: [...talent.talent!.after],
    refusal: unlessFault(() => checkTalent(scene, character, talent), null),
    needs: talent.needs.map(({ reason, test }) => ({
      reason,
      isMet: unlessFault(() => test(new Frame(scene, character)), false),
    })),
    changes: rank < talent.maxStacks ? unlessFault(tryNextRank, null) : null,
  };
}

/** To spread into a character's view. */
export function talentTreeOf(
  scene: Scene,
  character: CharacterState,
): { talentTree?: TalentView[] } {
  const { origins, traits } = scene.ruleset;
  const { talents } = origins[character.origin]!.class;
  return talents.length === 0
    ? {}
    : { talentTree: talents.map((talent) => viewTalent(scene, character, traits[talent]!)) };
}
