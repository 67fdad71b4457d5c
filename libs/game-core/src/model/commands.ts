import type { EffectDefinition } from '../format/definition.js';

/** Numbers by key. */
export type Numbers = Readonly<Record<string, number>>;

/** A character to create. */
export interface NewCharacter {
  readonly class: string;
  /** Null is introduced as `Mighty Magician`. The default comes from the id or the class. */
  readonly name?: string | null;
  /** The default is the name, else the class. */
  readonly id?: string;
  readonly level?: number;
  /** In place of the class's. `maxMana: null` is no pool. */
  readonly stats?: Readonly<Record<string, number | null>>;
  readonly gear?: readonly string[];
  readonly style?: string;
  /** Each once for each rank. They count as points spent. */
  readonly talents?: readonly string[];
  /** From `exportCharacter`: by talent, the ranks that cost no points. */
  readonly granted?: Numbers;
  /** Starting values. Health and mana are full by default. */
  readonly pools?: Numbers;
  /** From `exportCharacter`: the ids of all who had its shared `pools`, which so count once among them. */
  readonly sharedBy?: readonly string[];
  readonly health?: number;
  readonly mana?: number;
  readonly experience?: number;
  readonly conditions?: readonly {
    readonly condition: string;
    readonly stacks?: number;
    readonly duration?: number | null;
    /** From `exportCharacter`: the numbers of who applied it. The default is the bearer. */
    readonly source?: {
      readonly class: string;
      readonly level: number;
      readonly stats: Numbers;
      readonly mana?: number;
      readonly pools?: Numbers;
    };
  }[];
  readonly learned?: readonly Omit<Lesson, 'character'>[];
  /** What the verbs of these names did to its stats. */
  readonly set?: Readonly<Record<string, number | null>>;
  readonly change?: Numbers;
  /** From `exportCharacter`: the member in the rules whose own stats and actions it has. */
  readonly origin?: string;
  /** From `exportCharacter`: what its rolled stats come from. */
  readonly statSeed?: number;
}

/** Who uses which action, and on whom. */
export interface Move {
  readonly actor: string;
  /** An action's key, a learned copy's id, `wait`, or for one who is to be replaced `sendIn`. */
  readonly action: string;
  /** Left out for an action on oneself, on all, or on a random target. */
  readonly target?: string | null;
  readonly params?: Numbers;
}

/** Under free turns, adding an id again replaces that character. With turns, `team` is required. */
export interface Addition extends NewCharacter {
  readonly team?: string;
}

/** Gives a character a copy of an action, with a name and params of its own. */
export interface Lesson {
  readonly character: string;
  readonly action: string;
  readonly name?: string;
  readonly params?: Numbers;
}

/** What a player may send. */
export type PlayCommand =
  ({ readonly type: 'act' } & Move) | { readonly type: 'concede'; readonly team: string };

/** Runs effects as a campaign's step does: for each character as `user`, or once for the id in its `to`. */
export interface EffectsCommand {
  readonly type: 'effects';
  readonly effects: readonly EffectDefinition[];
  /** Only this team's members. The default is everyone. */
  readonly team?: string;
}

/** What only a referee should send. */
export type SetupCommand =
  | EffectsCommand
  | ({ readonly type: 'add' } & Addition)
  | ({ readonly type: 'learn' } & Lesson)
  | { readonly type: 'levelUp'; readonly character: string }
  | { readonly type: 'equip'; readonly character: string; readonly gear: string }
  | { readonly type: 'start' };

/** All that `play` takes. */
export type Command = PlayCommand | SetupCommand;

/** Puts a piece from the bag on a member, or takes one off. */
export interface GearOrder {
  readonly type: 'equip' | 'unequip';
  readonly character: string;
  readonly gear: string;
  /** Where a slot holds several: the piece to take off, if room is needed. The default is the one worn longest. */
  readonly replacing?: string;
}

/** Buys or sells in a shop. */
export interface Trade {
  readonly type: 'buy' | 'sell';
  readonly ware: string;
  /** The default is 1. */
  readonly count?: number;
}

/** What a player may send between a campaign's fights. `act` is for actions with `betweenFights`. */
export type RoadCommand =
  | ({ readonly type: 'act' } & Move)
  | { readonly type: 'proceed' }
  | { readonly type: 'retry' }
  | { readonly type: 'choose'; readonly option: number }
  | { readonly type: 'arrange'; readonly order: readonly string[] }
  | GearOrder
  | Trade
  | { readonly type: 'takeTalent'; readonly character: string; readonly talent: string };

/** All that `playCampaign` takes. */
export type CampaignCommand = PlayCommand | RoadCommand | EffectsCommand;

export const WAIT = 'wait';

/** The one action of someone who has fallen or fled: it names the reserve who takes its place. */
export const SEND_IN = 'sendIn';
