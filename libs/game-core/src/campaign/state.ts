import type { Random } from '../state/random.js';
import { cloneState, type GameState, type Piece } from '../state/state.js';

export const STAGES = ['beforeFight', 'choice', 'fight', 'won', 'lost'] as const;

/** What a campaign waits for: `proceed`, `choose`, a fight's moves, nothing, or perhaps `retry`. */
export type Stage = (typeof STAGES)[number];

/** How far one block of tasks has come. */
export interface Cursor {
  readonly block: number;
  at: number;
  /** Runs of the block still to come after this one. */
  repeats: number;
  /** At a choice: what its options roll with, so that looking twice shows the same. 0 until then. */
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

/** A fight that was won or a choice that was made, by its task. */
export type Passed = readonly [block: number, at: number, option?: number];

/** The party and its place on the road. */
export type Progress = Pick<
  CampaignState,
  'party' | 'bag' | 'cursors' | 'story' | 'passed' | 'tasks'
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
  /** What the dice of every fight and step branch from. The party's own are for its actions on the road. */
  dice: Random;
  /** The party between fights, as a game with one team. During a fight, as it entered. */
  party: GameState;
  /** The party's team in `fight`. */
  team: number;
  bag: readonly Piece[];
  /** The blocks that are open, outermost first. */
  cursors: Cursor[];
  /** The texts shown since the player last moved on, and the latest stops on the road. */
  story: readonly number[];
  passed: readonly Passed[];
  /** Counts of tasks done, of fights begun, and of retries. */
  tasks: number;
  attempts: number;
  retries: number;
  /** After a loss on the road: the last stop before it, which `retry` goes back to. */
  lastStop?: Progress;
}

export function copyProgress({ party, bag, cursors, story, passed, tasks }: Progress): Progress {
  return {
    party: cloneState(party),
    bag,
    cursors: cursors.map((cursor) => ({ ...cursor })),
    story,
    passed,
    tasks,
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
