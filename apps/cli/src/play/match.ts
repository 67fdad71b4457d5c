import {
  type CharacterView,
  type GameEvent,
  type GameView,
  type Ruleset,
} from '@turnwright/game-core';
import {
  eventsOfFight,
  isCampaign,
  isOver,
  keyOf,
  restoreSave,
  seatOf,
  Session,
  startAny,
  teamsOf,
  whyNoSeat,
  withoutUndone,
  type AnyState,
  type Save,
  type Step,
  type UndoStep,
} from '@turnwright/session';
import { InputError } from '../shared/errors.js';
import { FileError } from '../shared/files.js';
import { describeFailure } from '../shared/rules.js';
import { SaveFile } from './save-file.js';

export interface Setup {
  readonly seed: string;
  /** The player's. */
  readonly team: string;
  readonly bot: string;
  /** Where to save. */
  readonly file: string | undefined;
}

type AnyStep = Step<AnyState> | UndoStep<AnyState>;

/** One player's fight or campaign against bots. With a file, no move counts until it is saved. */
export class Match {
  readonly session: Session<AnyState>;

  private constructor(
    readonly ruleset: Ruleset,
    from: { readonly state: AnyState; readonly events: readonly GameEvent[] },
    readonly setup: Setup,
    private readonly saveFile: SaveFile | null,
  ) {
    const { seed, bot } = setup;
    const others = teamsOf(from.state).filter((team) => team !== setup.team);
    const table = { ruleset, seed, bots: others.map((team) => ({ team, bot })) };
    this.session = new Session<AnyState>(table, from, { save: (step) => this.save(step) });
  }

  static start(
    ruleset: Ruleset,
    encounter: string,
    setup: Omit<Setup, 'team'> & { readonly team: string | undefined },
  ): Match {
    const started = startAny(ruleset, { encounter, seed: setup.seed });
    if (!started.ok) throw new InputError(describeFailure(started));
    const team = setup.team ?? teamsOf(started.state)[0]!;
    const saveFile = setup.file === undefined ? null : new SaveFile(setup.file);
    const match = new Match(ruleset, started, { ...setup, team }, saveFile);
    const problem = whyNoSeat(ruleset, started.state, match.setup);
    if (problem) throw new InputError(problem);
    return match;
  }

  static resume(file: string): Match {
    const saveFile = new SaveFile(file);
    const save = saveFile.read();
    if (save.friends?.length)
      throw new FileError(
        file,
        'two people play this game, and the terminal seats one. Open it in the browser',
      );
    const restored = restoreSave(save);
    if (!restored.ok) throw new FileError(file, restored.reason);
    const { seed, team, bot, events } = save;
    const { ruleset, state } = restored;
    return new Match(ruleset, { state, events }, { seed, team, bot, file }, saveFile);
  }

  get view(): GameView {
    return this.session.view;
  }

  /** The key of the campaign, or else of the encounter. */
  get key(): string | null {
    return keyOf(this.session.state);
  }

  get title(): string {
    const campaign = this.ruleset.campaigns.get(this.key ?? '');
    return campaign?.name ?? this.view.encounter?.name ?? this.ruleset.name;
  }

  get isCampaign(): boolean {
    return isCampaign(this.session.state);
  }

  get isOver(): boolean {
    return isOver(this.session.state);
  }

  /** A lost campaign may still be tried again. */
  get canGoOn(): boolean {
    return !this.isOver || this.session.campaign?.canRetry === true;
  }

  /** Whether a campaign is between fights, or has ended. */
  get isOnRoad(): boolean {
    const { state } = this.session;
    return isCampaign(state) && state.stage !== 'fight';
  }

  /** What this fight calls the player's team. */
  get team(): string {
    const { session, setup, view } = this;
    return view.teams.find((team) => seatOf(session.state, team) === setup.team) ?? setup.team;
  }

  /** Those of the fight under way, or else of the last. */
  get fightEvents(): readonly GameEvent[] {
    return eventsOfFight(this.session.events);
  }

  get actor(): CharacterView | undefined {
    return this.view.characters.find(({ id }) => id === this.view.turn);
  }

  nameOf(id: string): string {
    return this.view.characters.find((character) => character.id === id)?.name ?? id;
  }

  /** A fault that a bot runs into ends the program, since the player cannot get past it. */
  playBot(): void {
    const result = this.session.playBot();
    if (!result.ok) throw new InputError(describeFailure(result));
  }

  /** Without this, the file is first written at the first move. */
  saveNow(): void {
    this.saveFile?.write(this.toSave());
  }

  close(): void {
    this.saveFile?.close(() => this.toSave());
  }

  private save(step: AnyStep): void {
    if (step.command.type === 'undo') this.saveFile?.write(this.toSave(step));
    else this.saveFile?.add(step as Step<AnyState>, () => this.toSave(step));
  }

  /** The game as it is, or as it will be after `step`. */
  private toSave(step?: AnyStep): Save {
    return {
      ...this.setup,
      title: this.title,
      rules: JSON.stringify(this.ruleset.definition),
      state: step?.state ?? this.session.state,
      events: withoutUndone([...this.session.history, ...(step?.events ?? [])]),
    };
  }
}
