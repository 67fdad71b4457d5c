import { ID, Int, ObjectType } from '@nestjs/graphql';
import type * as core from '@turnwright/game-core';
import { viewFight } from '@turnwright/session';
import { Bag, Character } from '../catalogue/character.types.js';
import { Backdrop, SceneKind } from '../catalogue/ruleset.types.js';
import { Fault, Label } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';
import type { Credentials } from '../secrets.js';
import { accessOf, ownTeams } from './access.js';
import { timeoutsOf } from './clock.js';
import { Clock, viewClock } from './clock.type.js';
import { mayTellSecrets, type LiveGame } from './live-game.js';
import { Access, Choice, Outcome, Party, Seat } from './play.types.js';
import { faultAsSeen } from './secrecy.js';
import { worded, type Reader } from '../catalogue/wording.js';

/** A game at one version, as one caller sees it. Its costly fields are in `GameResolver`. */
@ObjectType('Game', { description: 'A stored game. Whoever knows its id may read it.' })
export class Game implements Omit<core.GameView, 'actions'> {
  #view: core.GameView | undefined;

  constructor(
    readonly live: LiveGame,
    private readonly caller: Credentials & Reader,
  ) {}

  get view(): core.GameView {
    const { rules, state } = this.live;
    return (this.#view ??= this.worded(
      viewFight(rules.ruleset, state, ownTeams(this.live, this.access)),
    ));
  }

  /** Something of this game, in its caller's language. */
  worded<Answer>(answer: Answer): Answer {
    return worded(answer, this.live.rules, this.caller);
  }

  @Always(() => ID, 'Unguessable. Share it to let someone watch.')
  get id(): string {
    return this.live.id;
  }

  @Always(() => Int, "Counts accepted commands, bots' moves and undos. It never falls.")
  get version(): number {
    return this.live.version;
  }

  @Always(() => Int, 'The `sequence` of its latest event, or 0. It never falls.')
  get lastSequence(): number {
    return this.live.lastSequence;
  }

  @Always(
    () => String,
    'In ISO 8601. For a game from release 1.0, its last change under that release.',
  )
  get createdAt(): string {
    return this.live.createdAt;
  }

  @Always(() => String, 'When it last changed, in ISO 8601.')
  get updatedAt(): string {
    return this.live.updatedAt;
  }

  @Always(() => [String], 'What `games` finds it by.')
  get tags(): readonly string[] {
    return this.live.setup.tags ?? [];
  }

  @Maybe(() => Clock, 'Null unless it was created with `turnSeconds`.')
  get clock(): Clock | null {
    return viewClock(this.live);
  }

  @Maybe(() => Label, "The encounter, if it began with one. In a campaign, its latest fight's.")
  get encounter(): core.Label | null {
    return this.view.encounter;
  }

  @Always(() => SceneKind, 'How its encounter asks to be drawn.')
  get scene(): core.GameView['scene'] {
    return this.view.scene;
  }

  @Maybe(() => Backdrop, "Its encounter's. Null leaves it to the icon.")
  get backdrop(): core.GameView['backdrop'] {
    return this.view.backdrop;
  }

  @Maybe(() => String, "Its encounter's. `Look.files` has its address.")
  get music(): string | null {
    return this.view.music;
  }

  @Always(() => [Party], 'The custom parties that it began with, for a rematch.')
  get parties(): readonly Party[] {
    return this.live.setup.teams.map(({ team, members }) => ({
      team,
      members: members.map((data) => ({ data })),
    }));
  }

  @Always(() => [String], 'The teams that the server plays.')
  get bots(): readonly string[] {
    return this.live.setup.bots;
  }

  @Always(() => Boolean, 'Whether it is played with no referee.')
  get versus(): boolean {
    return this.live.setup.versus;
  }

  @Always(() => [Seat], 'One for each team that it began with and the server does not play.')
  get seats(): readonly Seat[] {
    return this.live.seats.map(({ team, tokenHash }) => ({
      team,
      claimed: tokenHash !== null,
      timeouts: timeoutsOf(this.live, team),
    }));
  }

  @Always(() => Access, "What the caller's token may do.")
  get access(): Access {
    return accessOf(this.live, this.caller);
  }

  @Always(() => Int, 'How many commands `undo` could take back now.')
  get undoDepth(): number {
    return this.live.undoDepth;
  }

  @Maybe(() => String, 'Shown once the game has ended: to the owner, or if `versus` to anyone.')
  get seed(): string | null {
    const { setup } = this.live;
    return mayTellSecrets(this.live) && (setup.versus || this.access.canReferee)
      ? setup.seed
      : null;
  }

  @Maybe(() => Fault, 'Why the bots have stopped, if they have. `undo` and `concede` still work.')
  get fault(): core.Fault | null {
    return this.live.fault && faultAsSeen(this.live, this.access, this.live.fault);
  }

  @Always(() => Int, '0 until the fight starts, and always under free turns.')
  get round(): number {
    return this.view.round;
  }

  @Maybe(() => Int, 'After this round the game is a draw. Null under free turns.')
  get maxRounds(): number | null {
    return this.view.maxRounds;
  }

  @Maybe(() => String, 'The id of who is to act. Null under free turns, and at the end.')
  get turn(): string | null {
    return this.view.turn;
  }

  @Always(() => Boolean, 'Whether `turn` has fallen or fled, and is to play `sendIn` on a reserve.')
  get replacing(): boolean {
    return this.view.replacing;
  }

  @Always(() => Boolean, 'Whether turns go by a timeline. `order` then has the next few.')
  get onTimeline(): boolean {
    return this.view.onTimeline;
  }

  @Always(() => [String], 'The ids of who takes a turn this round, first to last.')
  get order(): readonly string[] {
    return this.view.order;
  }

  @Always(
    () => Boolean,
    'Whether all choose before any move is played. `order` is then that of the choosing.',
  )
  get choosesFirst(): boolean {
    return this.view.choosesFirst;
  }

  @Always(() => [String], 'The ids of who has chosen this round.')
  get chosen(): readonly string[] {
    return this.view.chosen;
  }

  @Always(() => [Choice], "What the caller's own teams have chosen. Never a bot's choices.")
  get choices(): readonly core.ChoiceView[] {
    return this.view.choices;
  }

  @Always(() => [String], "The teams' keys.")
  get teams(): readonly string[] {
    return this.view.teams;
  }

  @Always(() => [Character], 'Everyone, the fallen too, in the order that they joined.')
  get characters(): readonly core.CharacterView[] {
    return this.view.characters;
  }

  @Always(() => [Bag], 'Of the teams that carry anything.')
  get bags(): readonly core.BagView[] {
    return this.view.bags;
  }

  @Maybe(() => Outcome, 'Null while the game runs. In a campaign, that of its latest fight.')
  get outcome(): core.Outcome | null {
    return this.view.outcome;
  }
}
