import { rankOf } from '../mechanics/traits/talents.js';
import type { CharacterChanges } from '../model/events.js';
import { unlessFault } from '../model/fault.js';
import { Frame } from '../model/frame.js';
import type { Label, Trait } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import type { CharacterState } from '../state/state.js';
import { checkTalent, withNextRank } from './check-talent.js';
import { changesBetween, labelOf } from './labels.js';
import type { Refusal } from './refusal.js';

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

function viewTalent(scene: Scene, character: CharacterState, talent: Trait): TalentView {
  const rank = rankOf(character, talent);
  const tryNextRank = (): CharacterChanges =>
    changesBetween(scene.ruleset, character, withNextRank(scene, character, talent));
  return {
    ...labelOf(talent),
    rank,
    ranks: talent.maxStacks,
    points: talent.talent!.points,
    after: [...talent.talent!.after.keys()],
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
