import { compileGivenEffects } from '../compiler/given-effects.js';
import { affect } from '../mechanics/actions/party-effects.js';
import type { PartyEffect } from '../model/campaign.js';
import type { EffectsCommand } from '../model/commands.js';
import type { Scene } from '../model/scene.js';
import { isOnField } from '../state/presence.js';
import type { CharacterState } from '../state/state.js';
import { keyProblem } from '../text/arguments.js';
import { refuseInvalid, refuseUnknown, type Refusal } from './refusal.js';

// The command `effects`, by which a program brings something from outside into a game.

const reachedBy = ({ state }: Scene, { team }: EffectsCommand): CharacterState[] =>
  state.characters.filter(
    (one) => isOnField(one) && (team == null || state.teams[one.team] === team),
  );

function compile(scene: Scene, command: EffectsCommand): PartyEffect[] | string {
  const ids = new Set(reachedBy(scene, command).map(({ id }) => id));
  const { encounter, teams } = scene.state;
  const sides = command.team == null ? teams : [command.team];
  return compileGivenEffects(scene.ruleset, encounter, ids, sides, command.effects);
}

export function checkEffects(scene: Scene, command: EffectsCommand): Refusal | null {
  const { teams, characters } = scene.state;
  if (command.team != null && !teams.includes(command.team))
    return refuseUnknown('team', command.team, teams);
  if (characters.length === 0)
    return refuseInvalid('effects need a character to run for. Add one first');
  const compiled = keyProblem(command, ['type', 'effects', 'team']) ?? compile(scene, command);
  return typeof compiled === 'string' ? refuseInvalid(compiled) : null;
}

export function performEffects(scene: Scene, command: EffectsCommand): void {
  const reached = reachedBy(scene, command);
  for (const effect of compile(scene, command) as PartyEffect[]) affect(scene, reached, effect);
}
