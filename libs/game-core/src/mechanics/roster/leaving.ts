import type { Ruleset, Trait } from '../../model/ruleset.js';
import { Scene } from '../../model/scene.js';
import { branchRandom } from '../../state/random.js';
import { cloneState } from '../../state/copies.js';
import type { GameState } from '../../state/state.js';
import { leaveSources } from '../traits/absent-sources.js';
import { clearConditions } from '../traits/conditions.js';
import { endWithSource } from '../traits/sources.js';

/**
 * A copy of a fight in which those who `leave` it are ready to go. Their conditions have ended unless
 * they `last`, and so have everyone else's, which may hold something of theirs.
 */
export function afterLeaving(
  ruleset: Ruleset,
  fight: GameState,
  leave: (index: number) => boolean,
  last: (condition: Trait) => boolean,
): GameState {
  const state = cloneState(fight);
  state.outcome ??= { winner: null };
  // What is rolled here must tell nothing of a fight that goes on.
  state.random = branchRandom(state.random, 'x');
  const scene = new Scene(ruleset, state);
  const { characters } = state;
  for (const bearer of characters) {
    const leaves = leave(bearer.index);
    clearConditions(
      scene,
      bearer,
      ({ trait, turns }) => leaves && turns !== 0 && last(ruleset.traits[trait]!),
    );
  }
  endWithSource(scene, (source, bearer) => leave(bearer.index) && !leave(source));
  for (const bearer of characters) if (leave(bearer.index)) leaveSources(scene, bearer, leave);
  return state;
}
