import type {
  CampaignCommand,
  Command,
  Failure,
  GameEvent,
  GameState,
  Ruleset,
} from '@turnwright/game-core';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { botNames } from '@turnwright/simulation';
import { keyOf, kindOf, seatToAct, teamsOf } from './games.js';
import type { AnyCommand, AnyState } from './kinds/kind.js';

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

/** One command that was carried out, and the state after it. */
export interface Step<State extends AnyState = GameState> {
  readonly command: State extends GameState ? Command : CampaignCommand;
  readonly byBot: boolean;
  readonly events: readonly GameEvent[];
  readonly state: State;
}

/** A step, or why there is none. */
export type StepResult<State extends AnyState = GameState> =
  ({ readonly ok: true } & Step<State>) | Failure;

function botToAct({ bots }: GameSetup, state: AnyState): BotSeat | undefined {
  const seat = seatToAct(state);
  return bots.find(({ team }) => team === seat);
}

/** Names the first of these bots that the game does not have. */
export function unknownBot(
  ruleset: Ruleset,
  state: AnyState,
  bots: readonly BotSeat[],
): string | null {
  const known = botNames(ruleset, keyOf(state));
  const stranger = bots.find(({ bot }) => bot !== undefined && !known.includes(bot));
  return stranger ? unknownWord('bot', String(stranger.bot), known) : null;
}

export function peoplesTeams({ bots }: GameSetup, state: AnyState): string[] {
  return teamsOf(state).filter((team) => !bots.some((seat) => seat.team === team));
}

/** Whether a bot is to act. */
export function isBotsTurn(table: GameSetup, state: AnyState): boolean {
  return botToAct(table, state) !== undefined;
}

/** A person's command. The host decides who may send it. One of the wrong kind is refused. */
export function playCommand<State extends AnyState>(
  { ruleset }: GameSetup,
  state: State,
  command: AnyCommand,
): StepResult<State> {
  const result = kindOf(state).play(ruleset, state, command);
  return (result.ok ? { ...result, command, byBot: false } : result) as StepResult<State>;
}

/** One command by a bot for whoever is to act: that seat's own, or else `tactics`. */
export function playForSeat<State extends AnyState>(
  table: GameSetup,
  state: State,
): StepResult<State> {
  const options = { bot: botToAct(table, state)?.bot, seed: table.seed };
  const chosen = kindOf(state).choose(table.ruleset, state, options);
  if (!chosen.ok) return chosen;
  const result = playCommand(table, state, chosen.command);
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
