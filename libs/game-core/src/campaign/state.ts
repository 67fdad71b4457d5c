import type { Random } from '../state/random.js';
import { cloneState } from '../state/copies.js';
import type { GameState } from '../state/state.js';
import { type Campaign, type Place } from '../model/campaign.js';

/** Every `Stage`. */
export const STAGES = ['beforeFight', 'choice', 'shop', 'fight', 'won', 'lost'] as const;

/** What a campaign waits for: `proceed`, `choose`, trades and then `proceed`, a fight's moves, nothing, or perhaps `retry`. */
export type Stage = (typeof STAGES)[number];

/** How far one block of tasks has come. */
export interface Cursor {
  readonly block: number;
  at: number;
  /** Runs of the block still to come after this one. */
  repeats: number;
  /** At a choice or a shop: what its formulas roll with, so that looking twice shows the same. 0 until then. */
  luck: number;
  /** At a choice: the `again` options that were taken. */
  taken: readonly number[];
}

export const cursorInto = (block: number, repeats = 0): Cursor => ({
  block,
  at: 0,
  repeats,
  luck: 0,
  taken: [],
});

/** The cursors of a party that has just come to a place. */
export function cursorsAt({ sequels }: Campaign, { block, at }: Place): Cursor[] {
  const cursors = [{ ...cursorInto(block), at }];
  for (let outer; (outer = sequels.get(cursors[0]!.block));)
    cursors.unshift({
      ...cursorInto(outer.block),
      at: outer.at,
      taken: outer.taken === undefined ? [] : [outer.taken],
    });
  return cursors;
}

/** A text that was shown, and what each of its `{{ … }}` then came to. */
export interface Told {
  readonly text: number;
  readonly values?: readonly (readonly [source: string, value: number])[];
}

/** A stop that the party has been through, by its task. */
export type Passed = readonly [block: number, at: number, option?: number];

/** How much of a limited stock has been bought at one shop. */
export type Sale = readonly [block: number, at: number, ware: string, count: number];

/** How to know a stop or a text again in later rules. */
export interface Landmark {
  readonly kind: 'fight' | 'choice' | 'shop' | 'story';
  /** Its step's. */
  readonly id?: string;
  /** The encounter's key, the options' names, the wares' keys, or the text's longest words. */
  readonly words: readonly string[];
  /** Where others are like it: which of them it is, from 0, and how many there are. */
  readonly among?: readonly [place: number, count: number];
  /** For the stop at hand, if it has no id: the stop that comes after it. */
  readonly next?: Omit<Landmark, 'next'>;
}

/** What a campaign's indexes stand for, so that it can be restored under later rules. */
export interface RoadKeys {
  /** By block and task, as in `2.0`. */
  readonly stops: Readonly<Record<string, Landmark>>;
  readonly texts: Readonly<Record<number, Landmark>>;
  /** The open blocks that have a `repeat`. */
  readonly loops: readonly number[];
  /** The ids of the members whom the campaign's steps can name. */
  readonly members?: readonly string[];
}

/** The party and its place on the road. */
export type Progress = Pick<
  CampaignState,
  'party' | 'cursors' | 'story' | 'passed' | 'tasks' | 'laps' | 'wins' | 'sold' | 'away'
>;

/** A whole campaign as plain JSON. Store it and pass it back, but read it through `viewCampaign`. */
export interface CampaignState {
  readonly format: 2;
  readonly campaign: string;
  stage: Stage;
  /** What it was started with. */
  seed?: string;
  /** The fight under way, or else the last. */
  fight: GameState | null;
}

/** @internal */
export interface CampaignState {
  /** That of the campaign whose indexes this state holds. */
  readonly layout: string;
  keys: RoadKeys;
  /** What the dice of every fight and step branch from. The party's own are for its actions on the road. */
  dice: Random;
  /** The party between fights, as a game with one team. During a fight, as it entered. */
  party: GameState;
  /** The party's team in `fight`. */
  team: number;
  /** The blocks that are open, outermost first. */
  cursors: Cursor[];
  /** The texts shown since the player last moved on, and the latest stops on the road. */
  story: readonly Told[];
  passed: readonly Passed[];
  /** Those who have left the party, as they left. It is replaced, and never changed. */
  away?: GameState;
  sold?: readonly Sale[];
  /** Set by a step's `end`, to its name or to nothing. */
  ending?: string;
  /** Read it through `fightsWon`. */
  wins?: number;
  /** Counts of `goto`s followed, of tasks done, of fights begun, and of retries. */
  laps?: number;
  tasks: number;
  attempts: number;
  retries: number;
  /** After a loss on the road: the last stop before it, which `retry` goes back to. */
  lastStop?: Progress;
}

export function copyProgress({
  party,
  cursors,
  story,
  passed,
  tasks,
  laps,
  wins,
  sold,
  away,
}: Progress): Progress {
  return {
    party: cloneState(party),
    cursors: cursors.map((cursor) => ({ ...cursor })),
    story,
    passed,
    tasks,
    laps,
    wins,
    sold,
    away,
  };
}

export function cloneCampaign(state: CampaignState): CampaignState {
  const { fight, stage } = state;
  return {
    ...state,
    ...copyProgress(state),
    fight: fight && stage === 'fight' ? cloneState(fight) : fight,
  };
}
