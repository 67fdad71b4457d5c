// Between a session and the save that the terminal reads and writes too.
import { unknownWord } from '@turnwright/game-core/internal/text';
import {
  isCampaign,
  parseSave,
  restoreSave,
  Session,
  teamsOf,
  type AnyState,
  type Save,
  type SaveResult,
} from '@turnwright/session';
import { botNames } from '@turnwright/simulation';
import { HostError } from '../errors.js';

function sound<Value>(result: SaveResult<Value>): Value {
  if (!result.ok) throw new HostError('BAD_SAVE', `${result.reason}.`);
  return result;
}

export const keyOf = (state: AnyState): string | null =>
  isCampaign(state) ? state.campaign : state.encounter;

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
  const teams = teamsOf(state);
  for (const [what, word, known] of [
    ['team', team, teams],
    ['bot', bot, botNames(ruleset, keyOf(state))],
  ] as const) {
    if (!known.includes(word))
      throw new HostError(
        'BAD_SAVE',
        `This saved game is damaged (${unknownWord(what, word, known)}).`,
      );
  }
  const seats = (bots ?? teams.filter((key) => key !== team)).map((key) => ({ team: key, bot }));
  return new Session({ ruleset, seed, bots: seats }, { state, events });
}
