import type {
  CampaignView,
  CharacterView,
  GameEvent,
  GameView,
  Move,
  Ruleset,
} from '@turnwright/game-core';
import { quote } from '@turnwright/game-core/internal/text';
import { language, say, translated } from '@turnwright/protocols/internal/wording';
import {
  isOver,
  keyOf,
  restoreSave,
  Session,
  startAny,
  teamsOf,
  whyNoSeat,
  withoutUndone,
  type AnyCommand,
  type AnyState,
  type BotSeat,
  type Forecast,
  type Reach,
  type SessionEvent,
} from '@turnwright/session';
import {
  botsIn,
  eventsOfFight,
  isOverForGood,
  seatOf,
  seatToAct,
  titleOfGame,
} from '@turnwright/session/internal/hosts';
import { InputError } from '../shared/errors.js';
import { FileError } from '../shared/files.js';
import { describeFailure } from '../shared/rules.js';
import { SaveFile } from './save-file.js';
import { ShownGame } from './shown-game.js';

export interface Setup {
  readonly seed: string;
  /** The player's. */
  readonly team: string;
  readonly bot: string;
  /** From a save in which bots differ. */
  readonly bots?: readonly BotSeat[];
  /** Where to save. */
  readonly file: string | undefined;
}

/**
 * One player's fight or campaign against bots. With a file, no move counts until it is saved.
 * What it gives is in the player's language, and what its `session` gives is not.
 */
export class Match {
  readonly session: Session<AnyState>;
  private readonly shown: ShownGame;
  /** Later rules, which a campaign takes between fights. */
  private offered: Ruleset | null = null;
  private misfit: string | null = null;

  private constructor(
    ruleset: Ruleset,
    from: { readonly state: AnyState; readonly events: readonly GameEvent[] },
    readonly setup: Setup,
    private readonly saveFile: SaveFile | null,
  ) {
    const table = { ruleset, seed: setup.seed, bots: botsIn(setup, from.state) };
    this.session = new Session<AnyState>(table, from, {
      save: ({ state }, text) => saveFile?.add(state, text),
    });
    this.shown = new ShownGame(this.session);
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
    const { seed, team, bot, bots, events } = save;
    const { ruleset, state } = restored;
    if (!isOver(state) && seatToAct(state) === null)
      throw new FileError(file, 'nobody is to act in this game, so only a program can play on');
    return new Match(ruleset, { state, events }, { seed, team, bot, bots, file }, saveFile);
  }

  get ruleset(): Ruleset {
    return this.session.ruleset;
  }

  get view(): GameView {
    return this.shown.view;
  }

  /** Null for a single fight. */
  get campaign(): CampaignView | null {
    return this.shown.campaign;
  }

  /** Every event, those that were undone too. */
  get history(): readonly SessionEvent[] {
    return this.shown.history;
  }

  get events(): GameEvent[] {
    return withoutUndone(this.history);
  }

  /** The key of the campaign, or else of the encounter. */
  get key(): string | null {
    return keyOf(this.session.state);
  }

  get title(): string {
    return language().text(titleOfGame(this.ruleset, this.session.state));
  }

  get isCampaign(): boolean {
    return this.session.campaign !== null;
  }

  get isOver(): boolean {
    return this.session.isOver;
  }

  /** A lost campaign may still be tried again. */
  get canGoOn(): boolean {
    return !isOverForGood(this.ruleset, this.session.state);
  }

  /** Whether a campaign is between fights, or has ended. */
  get isOnRoad(): boolean {
    return this.session.isOnRoad;
  }

  /** What this fight calls the player's team. */
  get team(): string {
    const { session, setup, view } = this;
    return view.teams.find((team) => seatOf(session.state, team) === setup.team) ?? setup.team;
  }

  /** Those of the fight under way, or else of the last. */
  get fightEvents(): readonly GameEvent[] {
    return eventsOfFight(this.events);
  }

  get actor(): CharacterView | undefined {
    return this.view.characters.find(({ id }) => id === this.view.turn);
  }

  nameOf(id: string): string {
    return this.view.characters.find((character) => character.id === id)?.name ?? id;
  }

  reachOf(move: Move): Reach {
    return translated(this.session.reachOf(move));
  }

  oddsOf(move: Move): Forecast['odds'] {
    return translated(this.session.forecast(move).odds);
  }

  /** Carries out the player's command, or says why not. */
  play(command: AnyCommand): string | null {
    const result = this.session.play(command);
    return result.ok ? null : describeFailure(translated(result));
  }

  /** A fault that a bot runs into ends the program, since the player cannot get past it. */
  playBot(): void {
    const result = this.session.playBot();
    if (!result.ok) throw new InputError(describeFailure(result));
  }

  /** Gives what to tell the player, if the rules are not for this game. */
  offer(later: Ruleset): string | null {
    const { definition, name } = this.ruleset;
    if (JSON.stringify(later.definition) === JSON.stringify(definition)) return null;
    if (!this.isCampaign) return say('terminal-rules-of-fight');
    if (later.name !== name)
      return say('terminal-rules-of-another', { name: quote(name), other: quote(later.name) });
    this.offered = later;
    return null;
  }

  /** Call it between fights. Gives what to tell the player, if that is news. */
  takeOfferedRules(): string | null {
    if (!this.offered || !this.canGoOn) return null;
    const result = this.session.patch(this.offered);
    if (result.ok) {
      this.offered = null;
      return say('terminal-rules-taken');
    }
    const [told, why] = [this.misfit, describeFailure(result)];
    this.misfit = why;
    return why === told ? null : say('terminal-rules-put-off', { why });
  }

  /** Without this, the file is first written at the first move. */
  saveNow(): void {
    this.saveFile?.write(this.session.state, this.session.save());
  }

  close(): void {
    this.saveFile?.close(this.session.state, () => this.session.save());
  }
}
