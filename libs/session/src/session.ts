import type {
  CampaignView,
  EventsByType,
  Failure,
  GameEvent,
  GameView,
  Move,
  Refusal,
  Ruleset,
} from '@turnwright/game-core';
import { Announcer, orThrow, requireRuleset } from '@turnwright/game-core/internal/engine';
import { EVENT_TYPES } from '@turnwright/game-core/internal/format';
import { requireThat, unknownWord } from '@turnwright/game-core/internal/text';
import type { OddsOptions } from '@turnwright/simulation';
import { eventsOfFight } from './fight-events.js';
import { forecast, reachOf, type Forecast, type Reach } from './forecast.js';
import {
  isOnRoad,
  isOver,
  kindOf,
  knownTo,
  patchState,
  startAny,
  teamsOf,
  viewFight,
  viewRoad,
} from './games.js';
import type { AnyCommand, AnyState } from './kinds/kind.js';
import {
  botsIn,
  makeSave,
  makeSaveLine,
  parseSave,
  restoreSave,
  saveOf,
  type SaveResult,
} from './save.js';
import {
  requireOptions,
  type SessionOptions,
  type SessionStep,
  type StartOptions,
} from './session-options.js';
import {
  isBotsTurn,
  peoplesTeams,
  playBot,
  playCommand,
  unknownBot,
  type GameSetup,
  type Step,
  type StepResult,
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

/** All that a session's listeners hear. */
export type SessionEvent = GameEvent | UndoneEvent;

function sound<Value>(result: SaveResult<Value>): Value {
  if (!result.ok) throw new TypeError(result.reason);
  return result;
}

/** A fight or a campaign between people and bots, held in memory. Begin with `Session.start` or `Session.load`. */
export class Session<State extends AnyState = AnyState> {
  // Not # fields, which throw behind a proxy such as Vue's `reactive`.
  private setup: GameSetup;
  private now: Checkpoint<State>;
  private shown: GameView | undefined;
  /** Whether the `save` option has stored the game as it stands. */
  private isStored = false;
  private readonly log: SessionEvent[];
  private readonly checkpoints: Checkpoint<State>[] = [];
  private readonly listeners = new Announcer<SessionEvent>([...EVENT_TYPES, 'undone']);

  /** Goes on from what `startGame` gave, or from a restored state and the events that led to it. */
  constructor(
    table: GameSetup,
    from: { readonly state: State; readonly events: readonly SessionEvent[] },
    private readonly options: SessionOptions<State> = {},
  ) {
    if (!from?.state)
      throw new TypeError('begin with Session.start(ruleset, options) or Session.load(text)');
    kindOf(from.state).requireFit(table.ruleset, from.state, table.bots);
    this.setup = table;
    this.log = [...from.events];
    this.now = { version: 0, lastSequence: this.log.length, state: from.state };
  }

  /** A new game, played up to its first choice, which may be a bot's. Throws if the options do not fit the rules. */
  static start(ruleset: Ruleset, given: StartOptions = {}): Session {
    requireRuleset(ruleset);
    requireOptions(given, ['encounter', 'teams', 'seed', 'bots', 'save']);
    const { bots, save, ...options } = given;
    const started = orThrow(startAny(ruleset, options));
    const { state } = started;
    const teams = teamsOf(state);
    const seats = bots ?? teams.slice(1).map((team) => ({ team }));
    const isList = Array.isArray(seats) && seats.every((seat) => typeof seat?.team === 'string');
    requireThat(isList, 'bots', 'a list of { team, bot }', bots);
    // A game that starts empty may still gain the team.
    const stray = teams.length > 0 && seats.find(({ team }) => !teams.includes(team));
    const problem = stray
      ? unknownWord('team', stray.team, teams)
      : unknownBot(ruleset, state, seats);
    if (problem) throw new RangeError(problem);
    return new Session({ ruleset, seed: state.seed!, bots: seats }, started, { save });
  }

  /** Goes on from what `save` gave, under the rules that it holds. Throws a `TypeError` for any other text. */
  static load(text: string, options: SessionOptions = {}): Session {
    requireThat(typeof text === 'string', 'text', 'what `save` gave', text);
    requireOptions(options, ['save']);
    const { save } = sound(parseSave(text));
    const { ruleset, state } = sound(restoreSave(save));
    const setup = { ruleset, seed: save.seed, bots: botsIn(save, state) };
    return new Session(setup, { state, events: save.events }, options);
  }

  /** Its rules, its seed and its bots. */
  get table(): GameSetup {
    return this.setup;
  }

  get ruleset(): Ruleset {
    return this.setup.ruleset;
  }

  /** What gives this game again. Keep it from players. */
  get seed(): string {
    return this.setup.seed;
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
    return viewRoad(this.ruleset, this.state);
  }

  /** Every event, those that were undone too. It only grows. */
  get history(): readonly SessionEvent[] {
    return this.log;
  }

  /** The events that still count, as a new list. */
  get events(): GameEvent[] {
    return withoutUndone(this.log);
  }

  /** Whether a campaign is between fights, or has ended. */
  get isOnRoad(): boolean {
    return isOnRoad(this.state);
  }

  /** A lost campaign counts as over, though `retry` may take it up again. */
  get isOver(): boolean {
    return isOver(this.state);
  }

  get isBotsTurn(): boolean {
    return isBotsTurn(this.table, this.state);
  }

  /** How many commands `undo` could take back now. */
  get undoDepth(): number {
    return this.checkpoints.length;
  }

  /** Listens for one type of event, or with `*` for all. Returns a function that stops it. */
  on<Type extends keyof EventsByType<SessionEvent>>(
    type: Type,
    listener: (event: EventsByType<SessionEvent>[Type]) => void,
  ): () => void {
    return this.listeners.add(type, listener);
  }

  /** A person's or a referee's command. The bots do not reply until `playBots` is called. */
  play(command: AnyCommand): StepResult<State> {
    const before = this.now;
    const result = playCommand(this.table, this.state, command);
    if (!result.ok) return result;
    this.take(result, () => {
      if (!isOnRoad(before.state) && this.checkpoints.push(before) > UNDO_DEPTH)
        this.checkpoints.shift();
    });
    return result;
  }

  /** Lets the bots move until a person is to act, or the game is over. Gives what stopped them sooner, or null. */
  playBots(): Failure | null {
    while (this.isBotsTurn) {
      const result = this.playBot();
      if (!result.ok) return result;
    }
    return null;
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
    this.take(step, () => this.checkpoints.pop());
    return step;
  }

  /** Goes on under later rules. If they lack something that the game uses, it keeps its own and says what. */
  patch(
    later: Ruleset,
  ):
    | { readonly ok: true; readonly refusal?: undefined }
    | { readonly ok: false; readonly refusal: Refusal } {
    requireRuleset(later);
    const patched = patchState(later, this.state);
    if (!patched.ok) return patched;
    const message = unknownBot(later, patched.state, this.setup.bots);
    if (message) return { ok: false, refusal: { code: 'RULES_DO_NOT_FIT', message } };
    const step = { command: { type: 'patch' }, byBot: false, events: [] } as const;
    const setup = { ...this.setup, ruleset: later };
    this.take({ ...step, state: patched.state }, () => (this.checkpoints.length = 0), setup);
    return { ok: true };
  }

  /** The game and its rules as text, which `Session.load`, the terminal and an exported page all read. */
  save(): string {
    return makeSave(saveOf(this.setup, this.state, this.events));
  }

  reachOf(move: Move): Reach {
    return reachOf(this.ruleset, this.known, move);
  }

  forecast(move: Move, options?: OddsOptions): Forecast {
    return forecast(this.ruleset, this.known, move, options);
  }

  summary(): CharacterSummary[] {
    return summarise(this.view.characters, eventsOfFight(this.events));
  }

  private get known(): State {
    return knownTo(this.state, peoplesTeams(this.table, this.state));
  }

  private store(step: SessionStep<State>, setup: GameSetup): void {
    const canAppend = this.isStored && !['undo', 'patch'].includes(step.command.type);
    const earlier = this.log.length;
    const events = (): GameEvent[] =>
      withoutUndone([...this.log.slice(0, earlier), ...step.events]);
    // A write that fails may leave half a line behind.
    this.isStored = false;
    this.options.save?.(step, {
      whole: () => makeSave(saveOf(setup, step.state, events())),
      line: () => (canAppend ? makeSaveLine(step as Step<AnyState>) : null),
    });
    this.isStored = true;
  }

  /** Listeners hear of it last, since they may play on. */
  private take(step: SessionStep<State>, moveCheckpoints?: () => void, setup = this.setup): void {
    this.store(step, setup);
    this.setup = setup;
    for (const event of step.events) this.log.push(event);
    this.now = { version: this.now.version + 1, lastSequence: this.log.length, state: step.state };
    this.shown = undefined;
    moveCheckpoints?.();
    if (isOnRoad(step.state)) this.checkpoints.length = 0;
    this.listeners.announce(step.events);
  }
}
