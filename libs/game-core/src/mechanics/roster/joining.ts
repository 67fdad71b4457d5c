import type { Member } from '../../model/ruleset.js';
import { findCharacter } from '../../state/roster.js';
import { blankCharacter } from '../../state/copies.js';
import { NONE, type CharacterState } from '../../state/state.js';
import { afterApplying, isImmune, reportApplied, withCondition } from '../traits/conditions.js';
import type { Scene } from '../../model/scene.js';
import { causeOf, type Frame } from '../../model/frame.js';
import { addAbsentSource } from '../traits/absent-sources.js';
import { viewPools } from '../pools/shown-pools.js';
import { fillOwnPools, fillTeamPools } from '../pools/starting-pools.js';
import { drawStatSeed } from '../stats/rolled-stats.js';
import { recompute } from '../traits/holding.js';
import { MAX_HEALTH, vitalsOf } from '../stats/stats.js';
import { wearing } from '../traits/traits.js';
import { hasArrived, hasStarted, isAlive } from '../../state/presence.js';
import { rankOf, withRank } from '../traits/talents.js';

function teamIndex({ state }: Scene, team: string | null): number {
  if (team === null) return NONE;
  if (!state.teams.includes(team)) state.teams = [...state.teams, team];
  return state.teams.indexOf(team);
}

function outfit(scene: Scene, character: CharacterState, member: Member): void {
  const source = character.index;
  const { index: trait, style } = scene.ruleset.origins[member.origin]!.class;
  const { everyone } = scene.ruleset;
  character.held = [{ trait, stacks: 1, turns: null, source }];
  if (everyone)
    character.held = [{ trait: everyone.index, stacks: 1, turns: null, source }, ...character.held];
  if (style !== undefined) character.held = wearing(scene, character, scene.ruleset.traits[style]!);
  for (const one of member.traits) {
    const isGranted = rankOf(character, one) < (member.granted?.get(one.index) ?? 0);
    character.held = one.talent
      ? withRank(scene.ruleset, character, one, isGranted)
      : wearing(scene, character, one);
  }
  recompute(scene, character);
  for (const { condition, stacks, duration, source: absent } of member.conditions) {
    // Its duration may read the bearer's health and pools.
    fillVitals(scene, character, member);
    if (isImmune(scene, character, condition)) continue;
    const from = absent ? addAbsentSource(character, absent) : source;
    const held = afterApplying(scene, character, condition, {
      stacks,
      turns: duration,
      source: from,
    });
    if (held) character.held = withCondition(character, condition, held);
    recompute(scene, character);
  }
}

function fillVitals(scene: Scene, character: CharacterState, member: Member): void {
  const most = character.stats[MAX_HEALTH]!;
  const given = member.health?.(scene.statFrame(character)) ?? most;
  character.health = Math.max(0, Math.min(given, most));
  fillOwnPools(scene, character, member);
  character.fallen = !isAlive(character);
}

/** A member who brings nothing but its class. */
export function plainMember(id: string, name: string, origin: number, level: number): Member {
  return {
    id,
    name,
    origin,
    level,
    bystander: false,
    arrivesLater: false,
    traits: [],
    conditions: [],
    health: null,
    pools: [],
  };
}

export interface Joining {
  /** What it brings from another game, or from whoever made it. */
  readonly brings?: Pick<CharacterState, 'own' | 'learned' | 'statSeed' | 'experience'>;
  readonly summonedBy?: Frame;
  /** Whether its team has already set out. By default, whether the fight has begun. */
  readonly isLate?: boolean;
}

/** Brings a character into the game. One that already has the id is replaced, in its place. */
export function join(
  scene: Scene,
  member: Member,
  team: string | null,
  { brings, summonedBy, isLate = hasStarted(scene.state) }: Joining = {},
): CharacterState {
  const { state } = scene;
  const { id, name, origin, level, bystander } = member;
  const index = findCharacter(state, id)?.index ?? state.characters.length;
  const character = blankCharacter(
    { index, id, name, origin, team: teamIndex(scene, team), bystander },
    level,
  );
  character.pools = scene.ruleset.nobody.pools;
  state.characters[index] = character;
  if (brings) Object.assign(character, brings);
  if (summonedBy) character.summoned = true;
  if (character.statSeed === undefined) drawStatSeed(scene, character);
  outfit(scene, character, member);
  fillVitals(scene, character, member);
  fillTeamPools(scene, character, member, isLate);
  if (member.arrivesLater) character.offField = 'later';
  if (scene.events) reportJoined(scene, character, summonedBy);
  return character;
}

export function reportJoined(scene: Scene, character: CharacterState, summonedBy?: Frame): void {
  const { state, ruleset } = scene;
  if (!hasArrived(character)) return;
  const { key, name: className, icon } = ruleset.origins[character.origin]!.class;
  scene.events?.push({
    type: 'joined',
    character: character.id,
    name: character.name,
    class: key,
    className,
    icon,
    team: state.teams[character.team] ?? null,
    level: character.level,
    ...vitalsOf(character),
    ...(ruleset.declaredPools.length > 0 && { pools: viewPools(ruleset, state, character) }),
    ...(summonedBy && { cause: causeOf(summonedBy) }),
  });
  for (const held of character.held) {
    if (ruleset.traits[held.trait]!.kind === 'condition')
      reportApplied(scene, character, held, null);
  }
}
