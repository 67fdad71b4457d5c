import type { Outcome } from '../state/state.js';
import type { Label, StatDisplay, TraitKind } from './ruleset.js';

// Events that release 1.0 stored lack every optional field.

/** The action, or the thing that someone has, behind an event. */
export interface Cause {
  readonly kind: 'action' | TraitKind;
  readonly key: string;
  readonly name: string;
  /** The id of who used the action, or has the thing. */
  readonly character: string;
  readonly characterName: string;
  /** The id of who gets the credit: for a condition whoever applied it, and else `character`. */
  readonly author?: string;
}

/** A character's health and mana, and their maximums. */
export interface Vitals {
  readonly health: number;
  readonly maxHealth: number;
  /** Null with no pool. */
  readonly mana: number | null;
  readonly maxMana: number | null;
}

/** A resource besides health and mana. */
export interface PoolView extends Label {
  readonly value: number;
  readonly max: number;
  /** Whether the whole team has this one. */
  readonly shared: boolean;
}

/** Why a move that was chosen could not be played. */
export type LostChoiceReason =
  | 'UNKNOWN_ACTION'
  | 'ON_COOLDOWN'
  | 'NO_USES_LEFT'
  | 'NOT_ENOUGH_MANA'
  | 'CANNOT_AFFORD'
  | 'NO_TARGET'
  | 'REQUIREMENT_NOT_MET'
  | 'CANNOT_FLEE'
  | 'FAULT';

/** A piece of a campaign's story, as it was told. What it lacks is absent, or null in the API. */
export interface Passage {
  readonly text: string;
  /** Its step's `name`. */
  readonly title?: string | null;
  readonly speaker?: string | null;
  /** Where the speaker is a member. */
  readonly speakerId?: string | null;
  /** Where the speaker is one of the rules' `speakers`. */
  readonly speakerIcon?: string | null;
  readonly speakerImage?: string | null;
  /** Its step's, unless that has a stop. */
  readonly image?: string | null;
  readonly music?: string | null;
}

/** How something came into a bag, or went out. */
export type BagChange = 'given' | 'used' | 'bought' | 'sold' | 'dropped';

/** The amount of a hit after one step. */
export interface DamageStepResult {
  readonly name: string;
  readonly amount: number;
}

/** Who an event happened to. */
export interface About {
  /** An id. */
  readonly character: string;
  readonly name: string;
}

/** An event's character, and what brought the event about. */
export interface Caused extends About {
  readonly cause: Cause;
}

/** By how much health changed, and what it is now. */
export interface HealthChange extends Caused {
  readonly amount: number;
  readonly health: number;
  readonly maxHealth: number;
}

/** The action that an event is about. */
export interface OfAction {
  readonly action: string;
  readonly actionName: string;
}

/** The condition that an event is about, and its bearer. */
export interface OfCondition extends About {
  readonly condition: string;
  readonly conditionName: string;
  /** Under `copies: perSource`, the id of whose copy this is. */
  readonly source?: string;
}

/** A stat, before and after a level or a piece of gear. */
export interface StatChange extends StatDisplay {
  readonly key: string;
  readonly name: string;
  readonly before: number;
  readonly after: number;
}

/** How a level-up or a piece of gear changes a character. Hidden stats are left out. */
export interface CharacterChanges {
  readonly stats: readonly StatChange[];
  readonly actionsGained: readonly Label[];
  readonly actionsLost: readonly Label[];
}

/** The piece of gear that an event is about. */
export interface OfGear {
  readonly gear: string;
  readonly gearName: string;
}

/** The fields of each type of event. */
export interface EventFields {
  joined: About &
    Vitals & {
      readonly class: string;
      readonly className: string;
      readonly team: string | null;
      readonly level: number;
      readonly icon?: string | null;
      /** Where the rules have any. */
      readonly pools?: readonly PoolView[];
      /** For a summon. */
      readonly cause?: Cause;
    };
  learned: About & OfAction;
  unequipped: About & OfGear;
  leveledUp: About & Vitals & { readonly level: number };
  equipped: About & { readonly gear: string; readonly gearName: string; readonly slot: string };
  /** `order` has the ids of who takes a turn, first to last. */
  roundStarted: { readonly round: number; readonly order?: readonly string[] };
  /** Under `choose: first`. What was chosen is in no event until it is played. */
  chose: About;
  /** Under `choose: first`, once all have chosen: the ids of who takes a turn, first to last. */
  turnsOrdered: { readonly order: readonly string[] };
  /** `detail` is the pool's name, the reason that the rules give for a requirement, or the fault. */
  choiceLost: About &
    OfAction & { readonly reason: LostChoiceReason; readonly detail: string | null };
  turnStarted: About;
  acted: About &
    OfAction & {
      readonly target: string | null;
      readonly targetName: string | null;
      /** The path of the action's own sound. */
      readonly sound?: string | null;
      /** For an action that came from the verb `use`. */
      readonly cause?: Cause;
    };
  /** `character` takes the place of `target`. */
  covered: Caused & { readonly target: string; readonly targetName: string };
  /** `character` has parried a strike, or sent it back. */
  deflected: Caused & { readonly reflected: boolean };
  /** It loses the turn that it still had in this round. */
  interrupted: Caused;
  waited: About;
  turnSkipped: OfCondition;
  /** `character` is who was missed. */
  missed: Caused;
  /** `amount` is the whole hit, overkill included. */
  damaged: HealthChange & {
    readonly damageType: string;
    readonly damageDescription: string;
    readonly critical: boolean;
    /** The amount before the first step. */
    readonly base: number;
    /** The damage steps, then one for each shield, named by its key. */
    readonly steps: readonly DamageStepResult[];
    /** What shields took. It is no part of `amount`. */
    readonly absorbed: number;
    /** The health that it really took. */
    readonly lost?: number;
  };
  /** `amount` is what was really restored. */
  healed: HealthChange & {
    /** Where the rules have healing steps. */
    readonly base?: number;
    readonly steps?: readonly DamageStepResult[];
  };
  /** A cost paid by someone with no mana pool. */
  healthPaid: HealthChange;
  manaPaid: Caused & { readonly amount: number; readonly mana: number; readonly maxMana: number };
  /** `amount` is the real change, negative for a drain. */
  manaChanged: EventFields['manaPaid'];
  /** `amount` is the real change, and is 0 when only the maximum moved. `paid` marks a price. */
  poolChanged: About & {
    readonly pool: string;
    readonly poolName: string;
    readonly shared: boolean;
    readonly amount: number;
    readonly value: number;
    readonly max: number;
    readonly paid: boolean;
    readonly cause: Cause | null;
  };
  /** The character's conditions go with it. */
  defeated: About & { readonly cause: Cause | null };
  revived: HealthChange;
  /** `stacks` and `turns` are the totals now. The cause is null for a starting condition. */
  conditionApplied: OfCondition & {
    readonly stacks: number;
    readonly turns: number | null;
    readonly cause: Cause | null;
  };
  conditionResisted: OfCondition & Caused;
  /** Some stacks are gone, and `stacks` are left. */
  conditionReduced: OfCondition & Caused & { readonly stacks: number };
  /** The cause is null when it expired. */
  conditionEnded: OfCondition & { readonly cause: Cause | null };
  styleChanged: Caused & { readonly style: string; readonly styleName: string };
  statChanged: Caused & {
    readonly stat: string;
    readonly statName: string;
    readonly show?: StatDisplay['show'];
    readonly value: number;
  };
  /** A maximum moved, and health or mana may have gone down with it. */
  vitalsChanged: About &
    Vitals & {
      /** The health that went with it. */
      readonly lost?: number;
      readonly cause?: Cause | null;
    };
  /** `amount` is the real change, and `count` what the bag now holds of it. */
  bagChanged: {
    readonly team: string;
    readonly ware: string;
    readonly wareName: string;
    readonly amount: number;
    readonly count: number;
    readonly how: BagChange;
    readonly cause: Cause | null;
  };
  /** The cause is null when points were spent on it. */
  talentGained: About & {
    readonly talent: string;
    readonly talentName: string;
    readonly rank: number;
    readonly cause: Cause | null;
  };
  classChanged: Caused & {
    readonly class: string;
    readonly className: string;
    readonly icon: string | null;
  };
  /** Follows the `joined` of one who `arrives: later`. */
  arrived: About;
  /** It waits in reserve, as the field is full. */
  benched: About;
  /** Its team is to choose who takes its place. */
  replacing: About;
  /** `target` comes on, and `character` goes into reserve unless it has fled. The cause is null for a replacement. */
  swapped: About & {
    readonly target: string;
    readonly targetName: string;
    readonly cause: Cause | null;
  };
  fled: Caused;
  /** A summon's time is up, or its summoner has gone. Its conditions go with it. */
  dismissed: About;
  /** Its next turn on the timeline has moved by `amount`, which is below 0 for sooner. */
  delayed: Caused & { readonly amount: number };
  /** With no speaker, it is the story's own voice. */
  said: {
    readonly words: string;
    readonly speaker: string | null;
    readonly speakerId: string | null;
  };
  conceded: { readonly team: string };
  gameEnded: Outcome & { readonly round: number };

  // The rest come only from campaigns.
  story: Passage;
  /** It has left the party, with all that it wears. */
  left: About;
  /** A fight's own events follow, from its members' `joined` to `gameEnded`. `team` is the party's. */
  fightStarted: {
    readonly encounter: string;
    readonly encounterName: string;
    readonly team: string;
    readonly isRetry: boolean;
  };
  /** The party's ids, and their names, in its new order. */
  arranged: { readonly order: readonly string[]; readonly names: readonly string[] };
  optionChosen: { readonly option: number; readonly optionName: string };
  experienceGained: About & { readonly amount: number };
  /** Follows a character's `leveledUp`, or the last of several. */
  grew: About & CharacterChanges & { readonly level: number };
  gearFound: OfGear;
  shopLeft: { readonly shopName: string };
  /** After a step's `end`, which is final, `ending` is its `name` or empty. A `retry` may follow any other loss. */
  campaignEnded: { readonly won: boolean; readonly retries: number; readonly ending?: string };
  /** After a loss, `retry` took the party back to its last stop. */
  turnedBack: { readonly retries: number };
}

/** The `type` of an event. Later releases may add some. */
export type EventType = keyof EventFields;

/** One thing that happened, with the values that resulted. Later releases may add types. */
export type GameEvent<Type extends EventType = EventType> = {
  [T in Type]: { readonly type: T } & EventFields[T];
}[Type];

// A record, so that the type checker notices a type that is missing.
const LISTED: Record<EventType, 0> = {
  joined: 0,
  learned: 0,
  leveledUp: 0,
  equipped: 0,
  roundStarted: 0,
  chose: 0,
  turnsOrdered: 0,
  choiceLost: 0,
  covered: 0,
  deflected: 0,
  interrupted: 0,
  poolChanged: 0,
  turnStarted: 0,
  acted: 0,
  waited: 0,
  turnSkipped: 0,
  missed: 0,
  damaged: 0,
  healed: 0,
  healthPaid: 0,
  manaPaid: 0,
  manaChanged: 0,
  defeated: 0,
  revived: 0,
  conditionApplied: 0,
  conditionResisted: 0,
  conditionReduced: 0,
  conditionEnded: 0,
  styleChanged: 0,
  statChanged: 0,
  vitalsChanged: 0,
  bagChanged: 0,
  talentGained: 0,
  classChanged: 0,
  left: 0,
  shopLeft: 0,
  arrived: 0,
  benched: 0,
  replacing: 0,
  swapped: 0,
  fled: 0,
  dismissed: 0,
  delayed: 0,
  said: 0,
  arranged: 0,
  conceded: 0,
  gameEnded: 0,
  story: 0,
  fightStarted: 0,
  optionChosen: 0,
  experienceGained: 0,
  grew: 0,
  gearFound: 0,
  unequipped: 0,
  campaignEnded: 0,
  turnedBack: 0,
};

export const EVENT_TYPES = Object.keys(LISTED) as readonly EventType[];
