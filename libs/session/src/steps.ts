import {
  play,
  type Command,
  type Failure,
  type GameEvent,
  type GameState,
  type Ruleset,
} from '@turnwright/game-core';
import { chooseMove } from '@turnwright/simulation';

/** A team that a bot plays. */
export interface BotSeat {
  readonly team: string;
  /** One of `botNames`. The default is `tactics`. */
  readonly bot?: string;
}

/** What stays the same through a game: its rules, and who plays. */
export interface Table {
  readonly ruleset: Ruleset;
  /** With the turn, this settles the bots' own luck, so the same game always gets the same reply. */
  readonly seed: string;
  /** People play every other team. */
  readonly bots: readonly BotSeat[];
}

/** One command that was carried out, and the state after it. */
export interface Step {
  readonly command: Command;
  readonly byBot: boolean;
  readonly events: readonly GameEvent[];
  readonly state: GameState;
}

export type StepResult = ({ readonly ok: true } & Step) | Failure;

function botToAct(bots: Table['bots'], state: GameState): BotSeat | undefined {
  const actor = state.outcome ? undefined : state.characters[state.current];
  return actor && bots.find(({ team }) => team === state.teams[actor.team]);
}

export function peoplesTeams({ bots }: Table, state: GameState): string[] {
  return state.teams.filter((team) => !bots.some((seat) => seat.team === team));
}

export function isBotsTurn({ bots }: Table, state: GameState): boolean {
  return botToAct(bots, state) !== undefined;
}

/** A person's command. The host decides who may send it. */
export function playCommand({ ruleset }: Table, state: GameState, command: Command): StepResult {
  const result = play(ruleset, state, command);
  return result.ok ? { ...result, command, byBot: false } : result;
}

/** One move by the bot whose turn it is. Call it while `isBotsTurn`, and stop at a failure. */
export function playBot(table: Table, state: GameState): StepResult {
  const seat = botToAct(table.bots, state);
  if (!seat) return { ok: false, refusal: { code: 'NOT_YOUR_TURN', message: 'no bot is to act' } };
  const chosen = chooseMove(table.ruleset, state, { bot: seat.bot, seed: table.seed });
  const result = chosen.ok ? playCommand(table, state, { type: 'act', ...chosen.move }) : chosen;
  return result.ok ? { ...result, byBot: true } : result;
}
