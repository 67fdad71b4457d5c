// Between a session and the save that the terminal reads and writes too.
import {
  parseSave,
  restoreSave,
  Session,
  teamsOf,
  type AnyState,
  type Save,
  type SaveResult,
} from '@turnwright/session';
import { HostError } from '../errors.js';

function sound<Value>(result: SaveResult<Value>): Value {
  if (!result.ok) throw new HostError('BAD_SAVE', `${result.reason}.`);
  return result;
}

export function saveOf({ table, state, events }: Session<AnyState>, title: string): Save {
  const teams = teamsOf(state);
  return {
    title,
    seed: table.seed,
    team: teams.find((team) => !table.bots.some((seat) => seat.team === team)) ?? teams[0]!,
    bot: table.bots[0]?.bot ?? 'tactics',
    rules: JSON.stringify(table.ruleset.definition),
    state,
    events,
  };
}

/** Goes on under the save's own rules. Unless `bots` says otherwise, they play all but the save's team. */
export function sessionOf(text: string, bots?: readonly string[]): Session<AnyState> {
  const { save } = sound(parseSave(text));
  const { ruleset, state } = sound(restoreSave(save));
  const { seed, team, bot, events } = save;
  const seats = (bots ?? teamsOf(state).filter((key) => key !== team)).map((key) => ({
    team: key,
    bot,
  }));
  return new Session({ ruleset, seed, bots: seats }, { state, events });
}
