import { PARTY } from '../../model/campaign.js';
import type { PoolView } from '../../model/events.js';
import { unlessFault } from '../../model/fault.js';
import { mentions } from '../../model/mentions.js';
import type { Pool, Ruleset } from '../../model/ruleset.js';
import { Scene } from '../../model/scene.js';
import type { CharacterState, GameState } from '../../state/state.js';
import { actionsOf } from '../actions/learning.js';
import { isTeamPool, keeperOf, poolMax, poolValue, startOf } from './pools.js';

const RULES_FOR_ALL = ['damage', 'damageTypes', 'healing', 'turns'];

function isParty({ campaigns }: Ruleset, { encounter, teams }: GameState, team: number): boolean {
  if (encounter === null) return teams[team] === PARTY;
  return [...campaigns.values()].some(({ fights }) =>
    fights.some((fight) => fight.team === team && fight.encounter.key === encounter),
  );
}

/** Every team has each shared pool, but wolves have no use for the gold that a party spends in shops. */
function mattersToTeam(
  ruleset: Ruleset,
  state: GameState,
  owner: CharacterState,
  pool: Pool,
): boolean {
  const usesIt = (path: string): boolean => mentions(ruleset, path, pool.key);
  const canUseIt = (member: CharacterState): boolean =>
    member.held.some(({ trait }) => usesIt(ruleset.traits[trait]!.path)) ||
    actionsOf({ ruleset, state }, member).some(({ path }) => usesIt(path));
  const start = (): number =>
    startOf(new Scene(ruleset, state), keeperOf(state, owner, pool), pool);
  return (
    poolValue(state, owner, pool) !== unlessFault(start, null) ||
    state.characters.some((member) => member.team === owner.team && canUseIt(member)) ||
    [...RULES_FOR_ALL, `encounters.${state.encounter}.wins`].some(usesIt) ||
    isParty(ruleset, state, owner.team)
  );
}

/** The pools that players see on a character. */
export function viewPools(ruleset: Ruleset, state: GameState, owner: CharacterState): PoolView[] {
  return ruleset.declaredPools.flatMap((pool) => {
    const [max, shared] = [poolMax(state, owner, pool), isTeamPool(pool, owner)];
    if (max === 0 || (shared && !mattersToTeam(ruleset, state, owner, pool))) return [];
    const { key, name, description, icon, image } = pool;
    return {
      key,
      name,
      description,
      icon,
      ...(image && { image }),
      value: poolValue(state, owner, pool),
      max,
      shared,
    };
  });
}
