import {
  type CampaignView,
  type GameEvent,
  type GameState,
  type GameView,
  type Move,
} from '@turnwright/game-core';
import type { OddsOptions } from '@turnwright/simulation';
import { allowsUndo, eventsOfFight, knownTo, viewFight, viewRoad, type AnyState } from './games.js';
import { forecast, reachOf, type Forecast, type Reach } from './forecast.js';
import {
  isBotsTurn,
  peoplesTeams,
  playBot,
  playCommand,
  requireOwnState,
  requireSeats,
  type AnyCommand,
  type Step,
  type StepResult,
  type GameSetup,
} from './steps.js';
import { summarise, type CharacterSummary } from './summary.js';
import {
  UNDO_DEPTH,
  undoStep,
  withoutUndone,
  type Checkpoint,
  type UndoneEvent,
  type UndoStep,
} from './undo.js';

export interface SessionOptions<State extends AnyState = GameState> {
  /** Called with each step before it counts. If it throws, the session stays as it was. */
  readonly save?: (step: Step<State> | UndoStep<State>) => void;
}

/** A game between people and bots, held in memory. */
export class Session<State extends AnyState = GameState> {
  // Not # fields, which throw behind a proxy such as Vue's `reactive`.
  private now: Checkpoint<State>;
  private shown: GameView | undefined;
  private readonly log: (GameEvent | UndoneEvent)[];
  private readonly checkpoints: Checkpoint<State>[] = [];

  /** Goes on from what `startGame` gave, or from a restored state and the events that led to it. */
  constructor(
    readonly table: GameSetup,
    from: { readonly state: State; readonly events: readonly (GameEvent | UndoneEvent)[] },
    private readonly options: SessionOptions<State> = {},
  ) {
    requireOwnState(table, from.state);
    requireSeats(table, from.state);
    this.log = [...from.events];
    this.now = { version: 0, lastSequence: this.log.length, state: from.state };
  }

  get state(): State {
    return this.now.state;
  }

  /** The fight, as the people who play it may see it. */
  get view(): GameView {
    const { table, state } = this;
    return (this.shown ??= viewFight(table.ruleset, state, peoplesTeams(table, state)));
  }

  /** Null for a single fight. */
  get campaign(): CampaignView | null {
    return viewRoad(this.table.ruleset, this.state);
  }

  /** Every event, those that were undone too. It only grows. */
  get history(): readonly (GameEvent | UndoneEvent)[] {
    return this.log;
  }

  /** The events that still count, as a new list. */
  get events(): GameEvent[] {
    return withoutUndone(this.log);
  }

  get isBotsTurn(): boolean {
    return isBotsTurn(this.table, this.state);
  }

  /** How many commands `undo` could take back now. */
  get undoDepth(): number {
    return this.checkpoints.length;
  }

  /** A person's command. The bots do not reply until `playBot` is called. */
  play(command: AnyCommand): StepResult<State> {
    const before = this.now;
    const result = playCommand(this.table, this.state, command);
    if (!result.ok) return result;
    this.take(result);
    const isInFight = allowsUndo(before.state) && allowsUndo(result.state);
    if (isInFight && this.checkpoints.push(before) > UNDO_DEPTH) this.checkpoints.shift();
    return result;
  }

  /** One move by the bot whose turn it is. A host that asks `playBot` on another thread gives its answer. */
  playBot(answer?: StepResult<State>): StepResult<State> {
    const result = playBot(this.table, this.state, answer);
    if (result.ok) this.take(result);
    return result;
  }

  /** Takes back a person's last command and the bots' replies. Null if there is none. */
  undo(): UndoStep<State> | null {
    const checkpoint = this.checkpoints.at(-1);
    if (!checkpoint) return null;
    const step = undoStep(checkpoint, this.log.length);
    this.take(step);
    this.checkpoints.pop();
    return step;
  }

  reachOf(move: Move): Reach {
    return reachOf(this.table.ruleset, this.known, move);
  }

  forecast(move: Move, options?: OddsOptions): Forecast {
    return forecast(this.table.ruleset, this.known, move, options);
  }

  summary(): CharacterSummary[] {
    return summarise(this.view.characters, eventsOfFight(this.events));
  }

  private get known(): State {
    return knownTo(this.state, peoplesTeams(this.table, this.state));
  }

  private take(step: Step<State> | UndoStep<State>): void {
    this.options.save?.(step);
    for (const event of step.events) this.log.push(event);
    this.now = { version: this.now.version + 1, lastSequence: this.log.length, state: step.state };
    this.shown = undefined;
    if (!allowsUndo(step.state)) this.checkpoints.length = 0;
  }
}
