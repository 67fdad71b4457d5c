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
import { HostError } from '../../requests/errors.js';

function sound<Value>(result: SaveResult<Value>): Value {
  if (!result.ok) throw new HostError('BAD_SAVE', `${result.reason}.`);
  return result;
}

export function saveOf({ table, state, events }: Session<AnyState>, title: string): Save {
  const teams = teamsOf(state);
  const [team = teams[0]!, ...friends] = teams.filter(
    (key) => !table.bots.some((seat) => seat.team === key),
  );
  return {
    title,
    seed: table.seed,
    team,
    ...(friends.length > 0 && { friends }),
    bot: table.bots[0]?.bot ?? 'tactics',
    rules: JSON.stringify(table.ruleset.definition),
    state,
    events,
  };
}

/** Goes on under the save's own rules. Unless `bots` says otherwise, they play the teams that it gives no person. */
export function sessionOf(text: string, bots?: readonly string[]): Session<AnyState> {
  const { save } = sound(parseSave(text));
  const { ruleset, state } = sound(restoreSave(save));
  const { seed, team, friends = [], bot, events } = save;
  const others = teamsOf(state).filter((key) => key !== team && !friends.includes(key));
  const seats = (bots ?? others).map((key) => ({ team: key, bot }));
  return new Session({ ruleset, seed, bots: seats }, { state, events });
}
