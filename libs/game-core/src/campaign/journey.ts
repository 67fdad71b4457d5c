import type { Campaign, Task } from '../model/campaign.js';
import type { GameEvent } from '../model/events.js';
import { Frame } from '../model/frame.js';
import type { Ruleset } from '../model/ruleset.js';
import { requireSameRules, Scene } from '../model/scene.js';
import type { CharacterState } from '../state/state.js';
import { copyProgress, type CampaignState, type Cursor, type Progress } from './state.js';
import { isStanding } from '../state/presence.js';
import { byId } from '../state/roster.js';
import { SeededDice, seedRandom } from '../state/random.js';

/** A view shows no more of the story or of the road behind, so a long campaign's state stays small. */
const MOST_REMEMBERED = 100;

export const remembering = <T>(list: readonly T[], item: T): T[] => [
  ...list.slice(1 - MOST_REMEMBERED),
  item,
];

/** A campaign's state being played under its rules: what a `Scene` is to a fight. */
export class Journey {
  readonly campaign: Campaign;
  /** The party between fights. */
  scene: Scene;
  /** The parts of steps gone through since the party last stopped. */
  steps = 0;

  constructor(
    readonly ruleset: Ruleset,
    readonly state: CampaignState,
    readonly events: GameEvent[] | null = null,
  ) {
    this.campaign = ruleset.campaigns.get(state.campaign)!;
    requireSameRules(this.campaign?.layout === state.layout);
    this.scene = new Scene(ruleset, state.party, events);
  }

  get membersById(): CharacterState[] {
    return byId(this.members);
  }

  get members(): CharacterState[] {
    return this.state.party.characters;
  }

  /** Stands for the party in a formula that names no `user`. Undefined once all have fallen. */
  get leader(): CharacterState | undefined {
    return this.members.find(isStanding);
  }

  get cursor(): Cursor {
    return this.state.cursors.at(-1)!;
  }

  /** The task that the campaign has come to. */
  get task(): Task | undefined {
    const cursor = this.state.cursors.at(-1);
    return cursor && this.campaign.blocks[cursor.block]![cursor.at];
  }

  frame(user = this.leader ?? this.members[0]!): Frame {
    return new Frame(this.scene, user);
  }

  /** A frame whose dice fall the same each time that this is asked at the stop at hand. */
  steadyFrame(question: string): Frame {
    const scene = new Scene(this.ruleset, this.state.party, this.events);
    scene.dice = new SeededDice(seedRandom(`${this.cursor.luck} ${question}`));
    return new Frame(scene, this.leader!);
  }

  /** Moves past the stop at hand. Where a `goto` has led round to it, the road shows it once. */
  pass(...option: [] | [number]): void {
    const { state, cursor } = this;
    const { block, at } = cursor;
    const others = state.laps
      ? state.passed.filter((stop) => stop[0] !== block || stop[1] !== at)
      : state.passed;
    state.story = [];
    state.passed = remembering(others, [block, at, ...option]);
    Object.assign(cursor, { at: at + 1, luck: 0, taken: [] });
  }

  goBack(to: Progress): void {
    Object.assign(this.state, copyProgress(to));
    this.scene = new Scene(this.ruleset, this.state.party, this.events);
  }

  end(won: boolean): void {
    const { ending } = this.state;
    this.state.stage = won ? 'won' : 'lost';
    this.events?.push({
      type: 'campaignEnded',
      won,
      retries: this.state.retries,
      ...(ending !== undefined && { ending }),
    });
  }
}
