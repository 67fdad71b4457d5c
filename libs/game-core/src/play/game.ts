import type { Ruleset } from '../model/ruleset.js';
import { restoreState } from './stored/restore.js';
import { requireCharacter } from '../state/roster.js';
import type { GameState } from '../state/state.js';
import { exportFromFight, type ExportOptions } from './export.js';
import type { Addition, Command, Lesson, Move, NewCharacter } from '../model/commands.js';
import { EVENT_TYPES, type GameEvent } from '../model/events.js';
import { Announcer, type EventsByType } from './listeners.js';
import { orThrow, play, requireRuleset, type Failure } from './play.js';
import { startGame, type GameOptions } from './start.js';
import { viewCharacter, type CharacterView } from './view-character.js';
import { legalActions, view, type GameView, type ViewOptions } from './view.js';

/** What happened, or why nothing did. */
export type GameResult = { readonly ok: true; readonly events: GameEvent[] } | Failure;

/** A game that keeps its own state: a thin convenience over `startGame` and `play`. */
export class Game {
  readonly ruleset: Ruleset;
  /** What happened before the first choice, when no listener could yet be there. */
  readonly opening: readonly GameEvent[];
  // Not # fields, which throw behind a proxy such as Vue's `reactive`. The state is frozen so
  // that such a proxy watches it as one value, and keeps out of the engine.
  private current: GameState;
  private readonly listeners = new Announcer<GameEvent>(EVENT_TYPES);

  /** Throws if the options do not fit the rules. `startGame` gives a result instead. */
  constructor(ruleset: Ruleset, options?: GameOptions) {
    requireRuleset(ruleset);
    const started = orThrow(startGame(ruleset, options));
    this.ruleset = ruleset;
    this.opening = started.events;
    this.current = Object.freeze(started.state);
  }

  /** Goes on from a stored `state`. Throws if it is not a state of these rules. */
  static restore(ruleset: Ruleset, state: unknown): Game {
    const game = new Game(ruleset);
    game.current = Object.freeze(restoreState(ruleset, state));
    return game;
  }

  /** What gives this game again. Null for one that was stored without it. Keep it from players. */
  get seed(): string | null {
    return this.current.seed ?? null;
  }

  /** A copy to store. Changing it does not change the game. */
  get state(): GameState {
    return JSON.parse(JSON.stringify(this.current)) as GameState;
  }

  /** Listens for one type of event, or with `*` for all. Returns a function that stops it. */
  on<Type extends keyof EventsByType<GameEvent>>(
    type: Type,
    listener: (event: EventsByType<GameEvent>[Type]) => void,
  ): () => void {
    return this.listeners.add(type, listener);
  }

  play(command: Command): GameResult {
    const result = play(this.ruleset, this.current, command);
    if (!result.ok) return result;
    this.current = Object.freeze(result.state);
    this.listeners.announce(result.events);
    return { ok: true, events: result.events };
  }

  add(character: Addition): GameResult {
    return this.play({ ...character, type: 'add' });
  }

  learn(lesson: Lesson): GameResult {
    return this.play({ ...lesson, type: 'learn' });
  }

  levelUp(character: string): GameResult {
    return this.play({ type: 'levelUp', character });
  }

  equip(character: string, gear: string): GameResult {
    return this.play({ type: 'equip', character, gear });
  }

  /** Starts the fight between the characters added so far. An encounter starts by itself. */
  start(): GameResult {
    return this.play({ type: 'start' });
  }

  act(move: Move): GameResult {
    return this.play({ ...move, type: 'act' });
  }

  concede(team: string): GameResult {
    return this.play({ type: 'concede', team });
  }

  /** Throws if nobody has this id. */
  character(id: string): CharacterView {
    return viewCharacter(this.ruleset, this.current, requireCharacter(this.current, id));
  }

  /** A character as JSON, for another game. Throws if nobody has this id. */
  exportCharacter(id: string, options?: ExportOptions): NewCharacter {
    return exportFromFight(this.ruleset, this.current, id, options);
  }

  legalActions(): Move[] {
    return legalActions(this.ruleset, this.current);
  }

  view(options?: ViewOptions): GameView {
    return view(this.ruleset, this.current, options);
  }
}
