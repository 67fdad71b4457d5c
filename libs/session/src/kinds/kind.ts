import type {
  CampaignCommand,
  CampaignState,
  CampaignView,
  GearChanges,
  Command,
  Failure,
  GameEvent,
  GameOptions,
  GameState,
  GearOrder,
  Refusal,
  Ruleset,
} from '@turnwright/game-core';
import type { BotOptions } from '@turnwright/simulation';

/** The state of one fight, or of a whole campaign. */
export type AnyState = GameState | CampaignState;

/** A command for either. One that does not suit the game is refused. */
export type AnyCommand = Command | CampaignCommand;

/** A value, or the refusal or fault that stood in its way. */
export type Result<Value> = ({ readonly ok: true } & Value) | Failure;

/** A state, and what happened on the way to it. */
export interface Played<State> {
  readonly state: State;
  readonly events: GameEvent[];
}

/** All that differs between a single fight and a campaign. `kindOf` picks one, and nothing else tests which it is. */
export interface GameKind<State extends AnyState> {
  readonly name: 'fight' | 'campaign';
  /** The oldest format of save that can hold it, so that an earlier release says when it cannot. */
  readonly saveFormat: number;
  /** The types of command that the first seat's player may send, besides moves and concessions. */
  readonly orders: readonly AnyCommand['type'][];

  start(ruleset: Ruleset, options: GameOptions): Result<Played<State>>;
  restore(ruleset: Ruleset, stored: unknown): State;
  /** Throws unless the state was made with these rules, and has these bots' seats or could gain them. */
  requireFit(ruleset: Ruleset, state: State, bots: readonly { team: string }[]): void;
  check(ruleset: Ruleset, state: State, command: AnyCommand): Refusal | null;
  play(ruleset: Ruleset, state: State, command: AnyCommand): Result<Played<State>>;
  /** What a bot would do for whoever is to act. */
  choose(
    ruleset: Ruleset,
    state: State,
    options: BotOptions,
  ): Result<{ readonly command: AnyCommand }>;

  /** That of its campaign or its encounter. */
  key(state: State): string | null;
  /** The fight under way, or else the last, or before any the party. */
  fight(state: State): GameState;
  withFight(state: State, fight: GameState): State;
  /** The party, while there is no fight under way. */
  onRoad(state: State): GameState | null;
  seats(state: State): readonly string[];
  /** Those that the terminal, and a save, can give to people. */
  peoplesSeats(state: State): readonly string[];
  /** The seat that plays a team of the fight. */
  seatOf(state: State, team: string): string;
  isOver(state: State): boolean;
  viewRoad(ruleset: Ruleset, state: State): CampaignView | null;
  previewGear(ruleset: Ruleset, state: State, order: GearOrder): Result<GearChanges>;
}
