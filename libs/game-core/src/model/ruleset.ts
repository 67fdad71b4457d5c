import type { Campaign } from './campaign.js';
import type { Arithmetic } from './numbers.js';
import type { RulesDefinition } from '../format/definition.js';
import type { Frame } from './frame.js';
import type { Scheduler } from './scheduler.js';
import type { AbsentSource, CharacterState, Keys } from '../state/state.js';

export type Amount = (frame: Frame) => number;
export type Test = (frame: Frame) => boolean;
export type Who = (frame: Frame) => CharacterState;

/** How something defined under a key is shown. */
export interface Label {
  readonly key: string;
  readonly name: string;
  readonly description: string | null;
  readonly icon: string | null;
  /** A path from the rules file. Absent with none, or null in the API. */
  readonly image?: string | null;
}

/** How a stat is shown to players. */
export interface StatDisplay {
  readonly show: 'number' | 'percent' | 'hidden';
}

export interface Pool extends Label {
  readonly index: number;
  readonly shared: boolean;
  /** Where a character's stats hold its maximum. */
  readonly maxStat: number;
  /** Null: full. */
  readonly start: Amount | null;
}

export interface PoolAmount {
  readonly pool: number;
  readonly amount: Amount;
}

export interface Effect {
  readonly path: string;
  readonly when: Test | null;
  readonly otherwise: readonly Effect[];
  /** The verb alone, when it is for the target, which spares most effects a call. */
  readonly onTarget: ((frame: Frame, target: CharacterState) => void) | null;
  /** Runs a branch, or the verb on each recipient. */
  readonly run: (frame: Frame) => void;
}

export interface Trigger {
  readonly path: string;
  readonly effects: readonly Effect[];
}

export interface Requirement {
  readonly test: Test;
  readonly reason: string | null;
}

/** A number that a move or a lesson may give to an action. */
export interface Param {
  readonly key: string;
  readonly min: number;
  readonly max: number;
  readonly default: number;
  readonly whole: boolean;
}

/** Whom an action is for. One with `target: reserve` that revives is for a `fallenReserve`. */
export type TargetKind =
  'enemy' | 'ally' | 'self' | 'fallenAlly' | 'anyone' | 'reserve' | 'fallenReserve';
/** How many of its possible targets an action reaches. */
export type Area = 'one' | 'all' | 'random';

export interface Action extends Label {
  readonly sound: string | null;
  readonly index: number;
  readonly path: string;
  /** The key, or a learned copy's own id. */
  readonly id: string;
  readonly target: TargetKind;
  readonly area: Area;
  /** Whether a command names the target. */
  readonly aimed: boolean;
  readonly tags: readonly string[];
  readonly params: readonly Param[];
  /** The params' values when a command gives none. */
  readonly values: readonly number[];
  readonly cost: Amount | number;
  readonly spends: readonly PoolAmount[];
  readonly endsTurn: boolean;
  /** True when nothing but a fixed cost can stand in its way, so that listing moves need ask no formula. */
  readonly isPlain: boolean;
  readonly betweenFights: boolean;
  /** Null unless it is an item, which a team must carry. */
  readonly item: { readonly isUsable: boolean; readonly isReusable: boolean } | null;
  readonly priority: Amount | null;
  /** On a timeline, what its user's next wait is multiplied by. */
  readonly time: Amount | null;
  /** Whether it may take its user, or its user's side, out of the fight. */
  readonly mayFlee: boolean;
  readonly needsAWayOut: boolean;
  readonly maxTargets: Amount | null;
  readonly isBlind: boolean;
  /** True when all that it does is `use` others, which then do the hitting and missing. */
  readonly onlyUses: boolean;
  readonly cooldown: Amount | null;
  readonly uses: Amount | null;
  readonly requires: readonly Requirement[];
  readonly strikes: Amount | null;
  readonly lets: readonly Amount[];
  readonly hit: Test | null;
  readonly effects: readonly Effect[];
  readonly after: readonly Effect[];
  /** Whether what it does depends on more than its user's and its target's stats and traits. */
  readonly readsMoment: boolean;
}

/** An item or a piece of gear, as something to carry, give, buy and sell. */
export interface Ware extends Label {
  readonly kind: 'item' | 'gear';
  /** Of its action, or its trait. */
  readonly index: number;
  readonly price: number | null;
  /** The most that a bag takes. */
  readonly max: number;
}

export interface VariableEdit {
  readonly variable: number;
  readonly value: Amount;
}

export interface WareAmount {
  readonly ware: string;
  readonly amount: Amount;
}

/** A bag as the rules fill it: wares, and how many of each. */
export type Contents = ReadonlyMap<string, number>;

export interface TalentTerms {
  readonly points: number;
  readonly pick: Amount | null;
  /** The talents that its `needs` ask for, each with the rank. */
  readonly after: ReadonlyMap<string, number>;
  /** The level that they ask for, or 0. */
  readonly level: number;
}

export interface Rewards {
  readonly experience: Amount | null;
  readonly gain: readonly PoolAmount[];
  /** Each amount is a chance. */
  readonly drops: readonly WareAmount[];
}

export interface Modifier {
  readonly stat: number;
  readonly amount: Amount;
}

export interface Tactic {
  /** Null: wait. */
  readonly action: number | null;
  readonly when: Test | null;
  /** Whether `when` reads the target. If not, it is worked out once. */
  readonly perTarget: boolean;
  readonly pick: Amount | null;
  readonly weight: Amount | null;
  /** Whether its `weight` is a rating. */
  readonly isRated: boolean;
  /** By the param's key. */
  readonly params: ReadonlyMap<string, Amount> | null;
}

export interface Grant {
  readonly action: number;
  readonly level: number;
}

/** The kinds of thing that a character can have. */
export type TraitKind = 'class' | 'talent' | 'gear' | 'style' | 'condition';

/** Something that a character has. Classes, talents, gear, styles and conditions are this one mechanism. */
export interface Trait extends Label {
  readonly index: number;
  readonly path: string;
  readonly kind: TraitKind;
  readonly hooks: number;
  readonly add: readonly Modifier[];
  readonly multiply: readonly Modifier[];
  /** By damage type. */
  readonly takes: readonly (Amount | undefined)[];
  readonly deals: readonly number[];
  /** By condition. */
  readonly catches: ReadonlyMap<number, Amount>;
  readonly immune: readonly number[];
  readonly actions: readonly Grant[];
  readonly requires: readonly Requirement[];
  /** By the trigger's hook. */
  readonly triggers: ReadonlyMap<number, Trigger>;
  readonly tactics: readonly Tactic[];
  /** The style that a class starts in. */
  readonly style: number | undefined;
  /** For gear, each place that it fills. A style fills the one place for a style. */
  readonly slots: readonly string[];
  /** A talent's `needs`, or the `wornBy` of gear. */
  readonly needs: readonly Requirement[];
  readonly talent: TalentTerms | null;
  /** Those that a class offers, and the points that it has earned. */
  readonly talents: readonly number[];
  readonly talentPoints: Amount | null;
  readonly rewards: Rewards | null;
  readonly duration: Amount | null;
  readonly maxStacks: number;
  /** Null unless it is a shield. */
  readonly absorbs: Test | null;
  readonly covers: Test | null;
  readonly parries: Test | null;
  readonly reflects: Test | null;
  readonly retargetsFirst: boolean;
  /** On the rounds' clock: whether its last round ends with its bearer's turn. */
  readonly endsWithTurn: boolean;
  /** Whether applying it again sets its time, even to less. */
  readonly startsAnew: boolean;
  /** Whether it stays on after a campaign's fight: a condition that `lasts`, or any other trait. */
  readonly lasts: boolean;
  /** Gear that cannot be taken off. */
  readonly fixed: boolean;
  readonly tags: readonly string[];
}

export interface StatFormula {
  readonly stat: number;
  readonly path: string;
  /** Null: no mana pool. */
  readonly base: Amount | null;
  /** Whether it has dice of its own. */
  readonly rolls: boolean;
  /** The stats that it reads. */
  readonly reads: readonly number[];
}

/** A class, or a member of an encounter that has stats or actions of its own. */
export interface Origin {
  /** Its member's list in the rules, and then its id, which outlasts a change of order. Null for a class. */
  readonly path: string | null;
  readonly class: Trait;
  /** Each comes after those that it reads. */
  readonly stats: readonly StatFormula[];
  /** Whether any of them is rolled. */
  readonly rolls: boolean;
  readonly actions: readonly Grant[];
}

export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

export interface DamageStep {
  readonly name: string;
  readonly amount: Amount;
  /** As for an action, counting the steps before it. */
  readonly readsMoment: boolean;
}

export interface DamageKind extends Label {
  readonly index: number;
  readonly steps: readonly DamageStep[];
}

export interface StartingCondition {
  readonly condition: Trait;
  readonly stacks: number;
  readonly duration: number | null;
  /** Who applied it, if not the bearer. */
  readonly source?: AbsentSource;
}

/** A character as it enters a game. */
export interface Member {
  readonly id: string;
  readonly name: string;
  readonly origin: number;
  readonly level: number;
  readonly bystander: boolean;
  readonly arrivesLater: boolean;
  /** Its gear and style, and each talent once for each rank. */
  readonly traits: readonly Trait[];
  readonly conditions: readonly StartingCondition[];
  readonly health: Amount | null;
  readonly pools: readonly PoolAmount[];
  /** By talent: the ranks that cost no points. */
  readonly granted?: ReadonlyMap<number, number>;
  /** The ids of all who had the shared ones among those pools. */
  readonly sharedBy?: readonly string[];
}

export interface Team {
  readonly key: string;
  readonly members: readonly Member[];
  readonly bag: Contents;
}

/** What the designer intends for a team. Each pair is a lowest and a highest value. */
export interface Expectation {
  readonly team: string;
  readonly bot: string | null;
  readonly winRate: readonly [number, number] | null;
  readonly rounds: readonly [number, number] | null;
  readonly health: readonly [number, number] | null;
}

export type Strategies = ReadonlyMap<string, readonly Tactic[]>;

/** How front ends show an encounter or a campaign. It changes no play. */
export interface Staging {
  readonly difficulty: string | null;
  readonly scene: NonNullable<NonNullable<RulesDefinition['encounters']>[string]['scene']>;
  /** Null leaves it to the icon. */
  readonly backdrop: NonNullable<
    NonNullable<RulesDefinition['encounters']>[string]['backdrop']
  > | null;
  readonly music: string | null;
  /** Whether players' menus never offer it. */
  readonly hidden: boolean;
}

/** What an encounter and a campaign have in common. */
export interface Playable extends Label, Staging {
  readonly teams: readonly Team[];
  /** Its own and the ruleset's. */
  readonly strategies: Strategies;
  readonly expect: readonly Expectation[];
}

/** One of an encounter's `events`. */
export interface Happening {
  readonly path: string;
  /** A trigger's hook, or `ALL_CHOSEN`. */
  readonly at: number;
  readonly when: Test | null;
  /** The ids that it names. */
  readonly members: readonly string[];
  /** What a stored game knows it by: digests of its effects and its test, and a count. Null unless it runs only once. */
  readonly once: string | null;
  /** Whether it may run again in the next round. */
  readonly isEachRound: boolean;
  readonly effects: readonly Effect[];
}

export interface Encounter extends Playable {
  readonly kind: 'fight';
  /** By team, in place of the ruleset's. */
  readonly active: ReadonlyMap<string, number>;
  /** The ids that each word of `enter` brings on: one, or all the copies of a member. */
  readonly latecomers: ReadonlyMap<string, readonly string[]>;
  readonly events: readonly Happening[];
  readonly wins: readonly {
    readonly team: string;
    readonly test: Test;
    /** The ids that it names. */
    readonly members: readonly string[];
  }[];
}

export interface Turns extends Scheduler {
  /** Null when it is the same for everyone. */
  readonly initiative: Amount | null;
  /** Whether `initiative` reads a move's priority, in the frame's `amount`, and so orders the turns alone. */
  readonly weighsPriority: boolean;
  readonly moves: Amount | null;
  readonly maxRounds: number;
  /** How many of a team are on the field at once. */
  readonly active: number;
  readonly replaces: boolean;
  /** Null unless turns go by a timeline. */
  readonly wait: Amount | null;
  readonly roundLength: number;
}

/** Rules that are ready to play. `describeRuleset` lists what is in them. */
export interface Ruleset {
  readonly name: string;
  readonly description: string | null;
  /** The whole ruleset as data, with `extends` merged in. Compiling it again gives the same game. */
  readonly definition: RulesDefinition;
}

/** @internal */
export interface Ruleset {
  /** A digest of what each index stands for. Rules that differ only in their numbers share it. */
  readonly layout: string;
  /** Those of a game that has used nothing yet. */
  readonly keys: Keys;
  readonly stats: readonly (Label & StatDisplay)[];
  /** Mana, and then the declared ones. */
  readonly pools: readonly Pool[];
  /** Those under `pools` in the rules. Views and events give mana fields of its own. */
  readonly declaredPools: readonly Pool[];
  /** What each of the story's variables starts as. A test is 1 or 0. */
  readonly variables: readonly number[];
  readonly healing: readonly DamageStep[];
  readonly catching: readonly DamageStep[];
  /** By stat. */
  readonly bounds: ReadonlyMap<number, Bounds>;
  readonly targetWeight: Amount | null;
  /** What every character has before its class. It counts as a class. */
  readonly everyone: Trait | null;
  /** The classes that some effect summons. */
  readonly summonable: readonly number[];
  readonly statIndexes: ReadonlyMap<string, number>;
  readonly damageTypes: readonly DamageKind[];
  readonly arithmetic: Arithmetic;
  readonly payHealth: boolean;
  readonly turns: Turns;
  readonly actions: readonly Action[];
  /** The top level's, without those of encounters. */
  readonly actionsByKey: ReadonlyMap<string, Action>;
  readonly items: ReadonlyMap<string, Action>;
  readonly wares: ReadonlyMap<string, Ware>;
  /** The keys of those that some formula counts with `carried`. */
  readonly waresCounted: ReadonlySet<string>;
  /** The pool that prices are in. */
  readonly currency: Pool | null;
  /** How many pieces a slot holds, where that is not 1. */
  readonly slots: ReadonlyMap<string, number>;
  readonly traits: readonly Trait[];
  readonly traitsByKey: Readonly<Record<TraitKind, ReadonlyMap<string, Trait>>>;
  /** A class's origin has the same index as its trait. */
  readonly origins: readonly Origin[];
  readonly strategies: Strategies;
  readonly encounters: ReadonlyMap<string, Encounter>;
  readonly campaigns: ReadonlyMap<string, Campaign>;
  /** The members' own pictures, by `portraitKey`. */
  readonly portraits: ReadonlyMap<string, string>;
  readonly speakers: ReadonlyMap<string, Label>;
  /** Every hook that any trait has. */
  readonly hooks: number;
  /** Stands in for a member who is absent. */
  readonly nobody: CharacterState;
}
