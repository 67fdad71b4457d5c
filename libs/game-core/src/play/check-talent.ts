import { MAX_HEALTH } from '../mechanics/stats/stats.js';
import { recompute } from '../mechanics/traits/holding.js';
import { pointsLeft, rankOf, withRank } from '../mechanics/traits/talents.js';
import { unmetNeed } from '../mechanics/traits/traits.js';
import type { Trait } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import type { CharacterState } from '../state/state.js';
import { refuse, type Refusal } from './refusal.js';
import { phrase, type Phrase } from './phrases.js';

/** A copy of a character, as it would be with a talent's next rank. */
export function withNextRank(
  scene: Scene,
  character: CharacterState,
  talent: Trait,
): CharacterState {
  const tried = { ...character, held: withRank(scene.ruleset, character, talent, false) };
  recompute(scene, tried);
  return tried;
}

/** For `needs` that give no reason of their own. */
function explainNeeds(
  { ruleset }: Scene,
  character: CharacterState,
  { name, talent }: Trait,
): Phrase {
  const lacking = [...talent!.after].flatMap(([key, rank]) => {
    const needed = ruleset.traitsByKey.talent.get(key)!;
    if (rankOf(character, needed) >= rank) return [];
    return phrase(rank > 1 ? 'needs-rank' : 'needs-talent', { rank, talent: needed.name });
  });
  if (character.level < talent!.level)
    lacking.unshift(phrase('needs-level', { level: talent!.level }));
  return phrase(lacking.length > 0 ? 'refusal-talent-needs' : 'refusal-talent-closed', {
    talent: name,
    needs: lacking,
  });
}

/** Why a character cannot spend points on a talent's next rank, or null. */
export function checkTalent(
  scene: Scene,
  character: CharacterState,
  talent: Trait,
): Refusal | null {
  const { origins } = scene.ruleset;
  const { points } = talent.talent!;
  const names = { name: character.name, talent: talent.name };
  scene.beginCommand();
  if (!origins[character.origin]!.class.talents.includes(talent.index))
    return refuse('UNKNOWN_TALENT', phrase('refusal-cannot-learn', names));
  if (rankOf(character, talent) >= talent.maxStacks)
    return refuse('NO_USES_LEFT', phrase('refusal-all-ranks', names));
  const unmet = unmetNeed(scene, character, talent);
  if (unmet)
    return refuse('REQUIREMENT_NOT_MET', unmet.reason ?? explainNeeds(scene, character, talent));
  if (withNextRank(scene, character, talent).stats[MAX_HEALTH]! <= 0)
    return refuse(
      'CANNOT_ACT',
      phrase('refusal-deadly-with', { name: character.name, thing: talent.name }),
    );
  const left = pointsLeft(scene, character);
  if (points <= left) return null;
  return refuse(
    'CANNOT_AFFORD',
    phrase(points === 1 ? 'refusal-one-point' : 'refusal-points', { ...names, points, left }),
  );
}
