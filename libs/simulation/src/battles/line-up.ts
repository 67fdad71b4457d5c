import type { GameEvent, GameState } from '@turnwright/game-core';
import {
  cloneState,
  emptyState,
  Scene,
  seatTeams,
  seedRandom,
  unlessFault,
  type CharacterState,
  type Random,
} from '@turnwright/game-core/internal/engine';
import { OWN_FIGHT, type Matchup } from './matchup.js';

/** The fight as it stands before a battle is begun, or gone on with. */
export function seat(
  { ruleset, encounter, start = {} }: Matchup,
  random: Random,
  events: GameEvent[] | null = null,
): GameState {
  const { teams, level } = start;
  if (start.state) return Object.assign(cloneState(start.state as GameState), { random });
  const state = emptyState(ruleset, encounter.key === OWN_FIGHT ? null : encounter.key, random);
  const levelled =
    level &&
    encounter.teams.map((team, t) =>
      t === level.team
        ? { ...team, members: team.members.map((one) => ({ ...one, level: level.level })) }
        : team,
    );
  seatTeams(new Scene(ruleset, state, events), teams, levelled);
  return state;
}

/** The members as they enter. A fault is left for the battles to show. */
export function lineUpOf(matchup: Matchup): readonly CharacterState[] {
  return unlessFault(() => seat(matchup, seedRandom(0)).characters, []);
}

/** Who has a row in a report, each with its team's key. */
export function membersOf(matchup: Matchup): { id: string; name: string; team: string }[] {
  const {
    start,
    encounter: { teams },
  } = matchup;
  if (start?.teams ?? start?.state)
    return lineUpOf(matchup).map(({ id, name, team }) => ({ id, name, team: teams[team]!.key }));
  return teams.flatMap(({ key: team, members }) =>
    members.map(({ id, name }) => ({ id, name, team })),
  );
}
