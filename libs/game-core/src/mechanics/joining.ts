import type { Member } from '../model/ruleset.js';
import { findCharacter } from '../state/roster.js';
import { blankCharacter, NONE, type CharacterState, type OwnStat } from '../state/state.js';
import { afterApplying, isImmune, reportApplied, withCondition } from './conditions.js';
import type { Scene } from '../model/scene.js';
import { drawStatSeed } from './rolled-stats.js';
import { recompute, refill, vitalsOf } from './stats.js';
import { wearing } from './traits.js';

function teamIndex({ state }: Scene, team: string | null): number {
  if (team === null) return NONE;
  if (!state.teams.includes(team)) state.teams = [...state.teams, team];
  return state.teams.indexOf(team);
}

function outfit(scene: Scene, character: CharacterState, member: Member): void {
  const source = character.index;
  const { index: trait, style } = scene.ruleset.origins[member.origin]!.class;
  character.held = [{ trait, stacks: 1, turns: null, source }];
  if (style !== undefined) character.held = wearing(scene, character, scene.ruleset.traits[style]!);
  for (const worn of member.traits) character.held = wearing(scene, character, worn);
  recompute(scene, character);
  for (const { condition, stacks, duration } of member.conditions) {
    // Its duration may read the bearer's health and mana.
    fillVitals(scene, character, member);
    if (isImmune(scene, character, condition)) continue;
    const held = afterApplying(scene, character, condition, { stacks, turns: duration, source });
    if (held) character.held = withCondition(character, held);
    recompute(scene, character);
  }
}

function fillVitals(scene: Scene, character: CharacterState, { health, mana }: Member): void {
  refill(character);
  const frame = scene.scratchFrame(character);
  frame.values = character.stats;
  if (health) character.health = Math.max(0, Math.min(health(frame), character.health));
  if (mana) character.mana = Math.max(0, Math.min(mana(frame), character.mana));
  character.fallen = character.health === 0;
}

/** Brings a character into the game. One that already has the id is replaced, in its place. */
export function join(
  scene: Scene,
  member: Member,
  team: string | null,
  own: readonly OwnStat[] = [],
): CharacterState {
  const { state, ruleset } = scene;
  const { id, name, origin, level, bystander } = member;
  const index = findCharacter(state, id)?.index ?? state.characters.length;
  const character = blankCharacter(
    { index, id, name, origin, team: teamIndex(scene, team), bystander },
    level,
  );
  state.characters[index] = character;
  character.own = own;
  drawStatSeed(scene, character);
  outfit(scene, character, member);
  fillVitals(scene, character, member);
  if (!scene.events) return character;
  const { key, name: className } = ruleset.origins[origin]!.class;
  scene.events.push({
    type: 'joined',
    character: id,
    name,
    class: key,
    className,
    team,
    level,
    ...vitalsOf(character),
  });
  for (const held of character.held) {
    if (ruleset.traits[held.trait]!.kind === 'condition')
      reportApplied(scene, character, held, null);
  }
  return character;
}
