import type {
  Amount,
  Effect,
  Encounter,
  Label,
  Member,
  Playable,
  PoolAmount,
  Requirement,
  Staging,
  Test,
  VariableEdit,
  Ware,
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
  readonly purchase: 'sure' | 'conditional' | null;
}

export interface Recruit extends Member {
  /** With neither an id nor a name, joining again adds another. Anyone else joins once. */
  readonly isNameless: boolean;
}

/** A step's own picture and music. */
export interface Setting {
  readonly image?: string;
  readonly music?: string;
}

/** A task at which the party waits for its player. */
interface Stop extends Setting {
  readonly backdrop?: Staging['backdrop'];
  readonly path: string;
  /** The step's `name`. */
  readonly title: string | null;
}

/** The block that runs in place of a win, and how many tasks of the fight's step are then passed over. */
export interface Detour {
  readonly block: number;
  readonly skips: number;
}

export interface FightTask extends Stop {
  readonly kind: 'fight';
  /** The step's id, or else the encounter's key. */
  readonly id: string;
  readonly isNamed: boolean;
  /** Its place among the campaign's fights, in the file's order. */
  readonly row: number;
  readonly encounter: Encounter;
  /** The team whose place the party takes. */
  readonly team: number;
  /** Everyone else in the encounter. That team's bystanders and latecomers stay. */
  readonly others: readonly { readonly member: Member; readonly team: string }[];
  readonly ifLost: Detour | null;
  readonly ifFled: Detour | null;
}

export const detoursOf = ({ ifLost, ifFled }: FightTask): Detour[] =>
  [ifLost, ifFled].filter((detour) => detour !== null);

export interface ChoiceTask extends Stop {
  readonly kind: 'choice';
  readonly id: string | null;
  readonly options: readonly Option[];
}

/** A ware as one shop sells it. */
export interface Offer {
  readonly ware: Ware;
  readonly price: Amount;
  readonly stock: Amount | null;
  readonly pick: Amount | null;
  /** Whether its price reads what a trade changes, so that it is traded one at a time. */
  readonly priceMoves: boolean;
}

export interface ShopTask extends Stop {
  readonly kind: 'shop';
  readonly id: string | null;
  readonly offers: ReadonlyMap<string, Offer>;
  readonly pays: Amount;
}

export type StopTask = FightTask | ChoiceTask | ShopTask;

export const isStop = (task: Task | undefined): task is StopTask =>
  task?.kind === 'fight' || task?.kind === 'choice' || task?.kind === 'shop';

/** A `{{ … }}` in a text. With no `amount`, its `source` is a character, whose name it shows. */
export interface Blank {
  readonly source: string;
  readonly amount: Amount | null;
}

export interface Text extends Setting {
  readonly source: string;
  readonly parts: readonly (string | Blank)[];
  readonly title: string | null;
  /** A member's id, a speaker's key, or a name. */
  readonly speaker: string | null;
}

/** Where a task stands. */
export interface Place {
  readonly block: number;
  readonly at: number;
}

/** Where the road goes on once a block is done. `taken` is the `again` option that opens it. */
export interface Sequel extends Place {
  readonly taken?: number;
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
  | StopTask
  | { readonly kind: 'story'; readonly id: string | null; readonly text: number }
  | { readonly kind: 'join'; readonly path: string; readonly members: readonly Recruit[] }
  | { readonly kind: 'leave'; readonly path: string; readonly ids: readonly string[] }
  | { readonly kind: 'remember'; readonly edits: readonly VariableEdit[] }
  | { readonly kind: 'goto'; readonly id: string }
  | { readonly kind: 'end'; readonly won: boolean; readonly title: string }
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
  /** Where each step with an `id` begins. */
  readonly places: ReadonlyMap<string, Place>;
  /** By block, for all but the first. */
  readonly sequels: ReadonlyMap<number, Sequel>;
  /** By id, of everyone who may ever be in the party. */
  readonly names: ReadonlyMap<string, string>;
  readonly texts: readonly Text[];
  readonly fights: readonly FightTask[];
  readonly nextLevel: Amount;
  readonly maxLevel: number;
}
