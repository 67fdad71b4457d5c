import {
  play,
  playCampaign,
  type CampaignCommand,
  type Command,
  type Failure,
  type GameEvent,
  type GameState,
  type Ruleset,
} from '@turnwright/game-core';
import { Journey, Scene } from '@turnwright/game-core/internal/engine';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { chooseCampaignCommand, chooseMove } from '@turnwright/simulation';
import { isCampaign, seatToAct, type AnyState } from './games.js';
import { teamsOf } from './roster.js';

/** A team that a bot plays. A campaign has two, `party` and `enemies`. */
export interface BotSeat {
  readonly team: string;
  /** One of `botNames`. The default is `tactics`. */
  readonly bot?: string;
}

/** What stays the same through a game: its rules, and who plays. */
export interface GameSetup {
  readonly ruleset: Ruleset;
  /** With the turn, this settles the bots' own luck, so the same game always gets the same reply. */
  readonly seed: string;
  /** People play every other team. */
  readonly bots: readonly BotSeat[];
}

export type AnyCommand = Command | CampaignCommand;

/** One command that was carried out, and the state after it. */
export interface Step<State extends AnyState = GameState> {
  readonly command: State extends GameState ? Command : CampaignCommand;
  readonly byBot: boolean;
  readonly events: readonly GameEvent[];
  readonly state: State;
}

export type StepResult<State extends AnyState = GameState> =
  ({ readonly ok: true } & Step<State>) | Failure;

function botToAct({ bots }: GameSetup, state: AnyState): BotSeat | undefined {
  const seat = seatToAct(state);
  return bots.find(({ team }) => team === seat);
}

/** Throws unless the state was made with the table's rules, as a scene or a journey does. */
export function requireOwnState({ ruleset }: GameSetup, state: AnyState): void {
  void (isCampaign(state) ? new Journey(ruleset, state) : new Scene(ruleset, state));
}

/** A bot for a campaign's `monsters` would never move. A single fight may still gain the team. */
export function requireSeats({ bots }: GameSetup, state: AnyState): void {
  const seats = teamsOf(state);
  const stray = isCampaign(state) && bots.find(({ team }) => !seats.includes(team));
  if (stray) throw new RangeError(unknownWord('team', String(stray.team), seats));
}

export function peoplesTeams({ bots }: GameSetup, state: AnyState): string[] {
  return teamsOf(state).filter((team) => !bots.some((seat) => seat.team === team));
}

export function isBotsTurn(table: GameSetup, state: AnyState): boolean {
  return botToAct(table, state) !== undefined;
}

/** A person's command. The host decides who may send it. One of the wrong kind is refused. */
export function playCommand<State extends AnyState>(
  { ruleset }: GameSetup,
  state: State,
  command: AnyCommand,
): StepResult<State> {
  const result = isCampaign(state)
    ? playCampaign(ruleset, state, command as CampaignCommand)
    : play(ruleset, state, command as Command);
  return (result.ok ? { ...result, command, byBot: false } : result) as StepResult<State>;
}

/** One command by a bot for whoever is to act: that seat's own, or else `tactics`. */
export function playForSeat<State extends AnyState>(
  table: GameSetup,
  state: State,
): StepResult<State> {
  const options = { bot: botToAct(table, state)?.bot, seed: table.seed };
  const chosen = isCampaign(state)
    ? chooseCampaignCommand(table.ruleset, state, options)
    : chooseMove(table.ruleset, state, options);
  if (!chosen.ok) return chosen;
  const result = playCommand(
    table,
    state,
    'move' in chosen ? { type: 'act', ...chosen.move } : chosen.command,
  );
  return result.ok ? { ...result, byBot: true } : result;
}

/**
 * One move by the bot whose turn it is. Call it while `isBotsTurn`, and stop at a failure. An `answer` from
 * another thread saves the thinking. Its command is played again, since the game may have moved on.
 */
export function playBot<State extends AnyState>(
  table: GameSetup,
  state: State,
  answer?: StepResult<State>,
): StepResult<State> {
  if (!isBotsTurn(table, state))
    return { ok: false, refusal: { code: 'NOT_YOUR_TURN', message: 'no bot is to act' } };
  if (!answer?.ok) return answer ?? playForSeat(table, state);
  const result = playCommand(table, state, answer.command);
  return result.ok ? { ...result, byBot: true } : result;
}
