import {
  compileRuleset,
  play,
  restoreState,
  startGame,
  view,
  type CharacterView,
  type Failure,
  type GameEvent,
  type GameState,
  type GameView,
  type Move,
  type Ruleset,
} from '@turnwright/game-core';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { botNames, chooseMove } from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import { FileError } from '../shared/files.js';
import { describeFailure } from '../shared/rules.js';
import { damagedSave, isTaken, readSave, writeSave } from './save.js';

export interface Setup {
  readonly seed: string;
  /** The player's. */
  readonly team: string;
  readonly bot: string;
  /** Where to save. */
  readonly file: string | undefined;
}

/** One player's game against bots. With a file, no move counts until it is saved. */
export class Match {
  view: GameView;

  private constructor(
    readonly ruleset: Ruleset,
    public state: GameState,
    public events: readonly GameEvent[],
    readonly setup: Setup,
  ) {
    this.view = view(ruleset, state);
  }

  static start(
    ruleset: Ruleset,
    encounter: string,
    { team, ...rest }: Omit<Setup, 'team'> & { readonly team: string | undefined },
  ): Match {
    const started = startGame(ruleset, { encounter, seed: rest.seed });
    if (!started.ok) throw new InputError(describeFailure(started));
    const { state, events } = started;
    const match = new Match(ruleset, state, events, { ...rest, team: team ?? state.teams[0]! });
    const problem = match.setupProblem();
    if (problem) throw new InputError(problem);
    if (rest.file !== undefined && isTaken(rest.file)) {
      throw new FileError(rest.file, 'it has just appeared, and was left as it is');
    }
    match.commit(state, events);
    return match;
  }

  static resume(file: string): Match {
    const { rules, state, events, seed, team, bot } = readSave(file);
    try {
      const compiled = compileRuleset(JSON.parse(rules));
      if (!compiled.ok) {
        const { path, message } = compiled.problems[0]!;
        throw new Error(`rules: ${path}: ${message}`);
      }
      const { ruleset } = compiled;
      const setup = { seed, team, bot, file };
      const match = new Match(ruleset, restoreState(ruleset, state), events, setup);
      const isPlayable = match.view.outcome !== null || match.actor !== undefined;
      const problem = isPlayable ? match.setupProblem() : 'nobody is to act';
      if (problem) throw new Error(problem);
      return match;
    } catch (error) {
      throw damagedSave(file, (error as Error).message);
    }
  }

  get title(): string {
    return this.view.encounter?.name ?? this.ruleset.name;
  }

  get actor(): CharacterView | undefined {
    return this.view.characters.find(({ id }) => id === this.view.turn);
  }

  get isPlayersTurn(): boolean {
    return this.actor?.team === this.setup.team;
  }

  nameOf(id: string): string {
    return this.view.characters.find((character) => character.id === id)?.name ?? id;
  }

  /** Returns why the move was not made, or null. */
  act(move: Move): Failure | null {
    const result = play(this.ruleset, this.state, { ...move, type: 'act' });
    if (!result.ok) return result;
    this.commit(result.state, [...this.events, ...result.events]);
    return null;
  }

  actForBot(): void {
    const chosen = chooseMove(this.ruleset, this.state, this.setup);
    const failure = chosen.ok ? this.act(chosen.move) : chosen;
    if (failure) throw new InputError(describeFailure(failure));
  }

  private setupProblem(): string | null {
    const { team, bot } = this.setup;
    const bots = botNames(this.ruleset, this.state.encounter);
    if (!this.state.teams.includes(team)) return unknownWord('team', team, this.state.teams);
    return bots.includes(bot) ? null : unknownWord('bot', bot, bots);
  }

  private commit(state: GameState, events: readonly GameEvent[]): void {
    const { file, seed, team, bot } = this.setup;
    if (file !== undefined) {
      const rules = JSON.stringify(this.ruleset.definition);
      writeSave(file, { title: this.title, seed, team, bot, rules, state, events: [...events] });
    }
    this.state = state;
    this.events = events;
    this.view = view(this.ruleset, state);
  }
}
