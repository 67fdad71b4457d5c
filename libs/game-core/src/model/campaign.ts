import type {
  Amount,
  Effect,
  Encounter,
  Label,
  Member,
  Playable,
  PoolAmount,
  Requirement,
  Test,
} from './ruleset.js';

/** The two sides of every campaign, whatever each of its fights calls them. */
export const PARTY = 'party';
export const ENEMIES = 'enemies';

export interface Option extends Label {
  readonly requires: readonly Requirement[];
  readonly spends: readonly PoolAmount[];
  readonly again: boolean;
  readonly pick: Amount | null;
  readonly block: number;
  /** Set where its price buys just what its steps give: always the same, or behind some `if`. */
  readonly ware: 'sure' | 'conditional' | null;
}

export interface Recruit extends Member {
  /** With neither an id nor a name, joining again adds another. Anyone else joins once. */
  readonly isNameless: boolean;
}

export interface FightTask {
  readonly kind: 'fight';
  readonly path: string;
  /** The step's id, or else the encounter's key. */
  readonly id: string;
  readonly isNamed: boolean;
  /** Its place among the campaign's fights, in the file's order. */
  readonly row: number;
  readonly encounter: Encounter;
  /** The team whose place the party takes. */
  readonly team: number;
  /** Everyone else in the encounter. That team's bystanders stay. */
  readonly others: readonly { readonly member: Member; readonly team: string }[];
}

export interface ChoiceTask {
  readonly kind: 'choice';
  readonly id: string | null;
  readonly options: readonly Option[];
}

/** One effect of a step. Its parts that run once are left out of `forOthers`. */
export interface PartyEffect {
  /** `user`, `allies`, or the id of the one member who is its `user`. */
  readonly to: string;
  readonly forFirst: Effect;
  readonly forOthers: Effect;
  /** Whether any part of it reaches the fallen. */
  readonly forFallen: boolean;
}

/** One part of a step. */
export type Task =
  | FightTask
  | ChoiceTask
  | { readonly kind: 'story'; readonly id: string | null; readonly text: number }
  | { readonly kind: 'join'; readonly path: string; readonly members: readonly Recruit[] }
  | { readonly kind: 'experience'; readonly amount: Amount }
  | { readonly kind: 'effects'; readonly effects: readonly PartyEffect[] }
  | { readonly kind: 'gear'; readonly path: string; readonly gear: readonly number[] }
  | {
      readonly kind: 'block';
      readonly block: number;
      readonly when: Test | null;
      readonly repeat: Amount | null;
    };

/** Its teams are the party, as it sets out, and its enemies. */
export interface Campaign extends Playable {
  readonly kind: 'campaign';
  readonly path: string;
  /** Lists of tasks, the first of which is the whole road. Stored campaigns hold indexes into these. */
  readonly blocks: readonly (readonly Task[])[];
  /** A digest of what each index stands for. */
  readonly layout: string;
  /** The task that each step begins with. */
  readonly firstTasks: ReadonlySet<Task>;
  readonly texts: readonly string[];
  readonly fights: readonly FightTask[];
  readonly nextLevel: Amount;
  readonly maxLevel: number;
}
