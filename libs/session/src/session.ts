import {
  view,
  type Command,
  type GameEvent,
  type GameState,
  type GameView,
  type Move,
} from '@turnwright/game-core';
import type { OddsOptions } from '@turnwright/simulation';
import { forecast, reachOf, type Forecast, type Reach } from './forecast.js';
import {
  isBotsTurn,
  peoplesTeams,
  playBot,
  playCommand,
  type Step,
  type StepResult,
  type Table,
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

export interface SessionOptions {
  /** Called with each step before it counts. If it throws, the session stays as it was. */
  readonly save?: (step: Step | UndoStep) => void;
}

/** A game between people and bots, held in memory. */
export class Session {
  // Not # fields, which throw behind a proxy such as Vue's `reactive`.
  private now: Checkpoint;
  private shown: GameView | undefined;
  private readonly log: (GameEvent | UndoneEvent)[];
  private readonly checkpoints: Checkpoint[] = [];

  /** Goes on from what `startGame` gave, or from a restored state and the events that led to it. */
  constructor(
    readonly table: Table,
    from: { readonly state: GameState; readonly events: readonly (GameEvent | UndoneEvent)[] },
    private readonly options: SessionOptions = {},
  ) {
    this.log = [...from.events];
    this.now = { version: 0, lastSequence: this.log.length, state: from.state };
  }

  get state(): GameState {
    return this.now.state;
  }

  get view(): GameView {
    return (this.shown ??= view(this.table.ruleset, this.state, {
      teams: peoplesTeams(this.table, this.state),
    }));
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
  play(command: Command): StepResult {
    const before = this.now;
    const result = playCommand(this.table, this.state, command);
    if (!result.ok) return result;
    this.take(result);
    if (this.checkpoints.push(before) > UNDO_DEPTH) this.checkpoints.shift();
    return result;
  }

  /** One move by the bot whose turn it is. */
  playBot(): StepResult {
    const result = playBot(this.table, this.state);
    if (result.ok) this.take(result);
    return result;
  }

  /** Takes back a person's last command and the bots' replies. Null if there is none. */
  undo(): UndoStep | null {
    const checkpoint = this.checkpoints.at(-1);
    if (!checkpoint) return null;
    const step = undoStep(checkpoint, this.log.length);
    this.take(step);
    this.checkpoints.pop();
    return step;
  }

  reachOf(move: Move): Reach {
    return reachOf(this.table.ruleset, this.state, move);
  }

  forecast(move: Move, options?: OddsOptions): Forecast {
    return forecast(this.table.ruleset, this.state, move, options);
  }

  summary(): CharacterSummary[] {
    return summarise(this.view.characters, this.events);
  }

  private take(step: Step | UndoStep): void {
    this.options.save?.(step);
    for (const event of step.events) this.log.push(event);
    this.now = { version: this.now.version + 1, lastSequence: this.log.length, state: step.state };
    this.shown = undefined;
  }
}
