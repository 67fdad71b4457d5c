// The screens reach games and rules only through a `Host`, so they are the same wherever a game runs.
import type {
  CampaignCommand,
  CampaignView,
  GearChanges,
  CharacterView,
  ClassInfo,
  EncounterInfo,
  Fault,
  GameOptions,
  GameView,
  GearView,
  Label,
  Move,
  NewCharacter,
  RulesetInfo,
  TalentRank,
} from '@turnwright/game-core';
import type { Verdict } from '@turnwright/protocols/internal/wording';
import { inject, type InjectionKey, type Ref } from 'vue';
import type { BattleEvent, Labels, Odds } from './types.js';
import { type Look } from '@turnwright/session/internal/look';

/** Whatever returns a promise rejects with a `HostError`. */
export interface Host {
  rulesets(): Promise<readonly RulesetListing[]>;
  /** Null for a key that it does not have. */
  roster(ruleset: string): Promise<Roster | null>;
  preview(ruleset: string, character: NewCharacter): Promise<Preview>;
  /** Gives the game's id. */
  createGame(plan: GamePlan): Promise<string>;
  /** Follows the game for as long as the calling component lives. */
  openGame(id: string): HostedGame;
  /** Those that this browser may move in, the latest first. */
  savedGames(): readonly GameListing[];
  /** Brings `savedGames` up to date with what opponents have done. It never rejects. */
  refreshGames?(): Promise<void>;
  forgetGame(id: string): void;
  /** Null where nobody else can reach a game. */
  readonly links: Links | null;
  /** For a host that is one designer's game. */
  readonly about?: Pick<RulesetListing, 'name' | 'description'>;
  /** For a host whose games are kept in the browser alone. */
  readonly saves?: Saves;
}

/** Games as files, in the format of `turnwright play --save`. */
export interface Saves {
  textOf(id: string): Promise<string>;
  /** Gives the id of a new game, which goes on from the save. */
  open(text: string): Promise<string>;
}

export const HOST: InjectionKey<Host> = Symbol('host');

export const useHost = (): Host => inject(HOST)!;

export type Member = Pick<
  CharacterView,
  'id' | 'name' | 'class' | 'icon' | 'image' | 'level' | 'alive' | 'rolled'
>;

export interface EncounterListing<One = Member> extends Omit<
  EncounterInfo,
  'teams' | 'strategies' | 'expect'
> {
  readonly teams: readonly { readonly key: string; readonly members: readonly One[] }[];
}

/** What Home shows of a ruleset. */
export interface RulesetListing extends Omit<Label, 'icon'> {
  readonly look: Look;
  readonly hasTurns: boolean;
  readonly encounters: readonly EncounterListing[];
  /** Each key stands in a plan where an encounter's does. The first team is the party that sets out. */
  readonly campaigns: readonly EncounterListing[];
}

/** All that a party can be made of. */
export interface Roster {
  readonly look: Look;
  readonly key: string;
  readonly hasTurns: boolean;
  readonly classes: readonly ClassInfo[];
  readonly actions: readonly Label[];
  readonly gear: readonly GearView[];
  readonly slots: RulesetInfo['slots'];
  readonly styles: readonly Label[];
  readonly talents: readonly Label[];
  readonly encounters: readonly EncounterListing<
    Member & {
      readonly gear: readonly Pick<Label, 'key'>[];
      readonly talents: readonly Pick<TalentRank, 'key' | 'rank'>[];
      readonly style: Pick<Label, 'key'> | null;
    }
  >[];
}

export type Preview = Pick<
  CharacterView,
  'maxHealth' | 'maxMana' | 'pools' | 'stats' | 'rolled' | 'talentPoints' | 'talentTree'
>;

export interface GamePlan extends Pick<GameOptions, 'encounter' | 'teams'> {
  readonly ruleset: string;
  /** The teams that the computer plays. */
  readonly bots: readonly string[];
  /** Each team is played from a browser of its own, and `team` from this one. It needs `links`. */
  readonly versus?: boolean;
  readonly team?: string;
  /** The time for each move of a `versus` game. */
  readonly turnSeconds?: number;
}

export interface GameListing {
  readonly id: string;
  readonly title?: string;
  /** It has no encounter, and so no name of its own. */
  readonly isSkirmish?: boolean;
  readonly icon?: string | null;
  readonly round?: number;
  /** A campaign's key. Release 1.1 kept none. */
  readonly campaign?: string;
  /** Where a campaign stands, in the words of the day it was played. */
  readonly progress?: string;
  /** The facts of `progress`. Releases 1.0 and 1.1 kept none. */
  readonly standing?: {
    readonly level: number;
    readonly fights: number;
    readonly canRetry: boolean;
  };
  readonly versus?: boolean;
  /** The names of the player's own characters. */
  readonly party?: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt?: number;
  /** Such as `Victory`, once it has ended. */
  readonly result?: string | null;
  /** The facts of `result`. Releases 1.0 and 1.1 kept none. */
  readonly verdict?: { readonly kind: Verdict['result']; readonly winner: string | null } | null;
  /** The friend waits at its rematch. */
  readonly isRematchOffered?: boolean;
}

export interface Links {
  /** With an invite, the link gives a seat. Without, it lets anyone watch. */
  to(id: string, invite?: string): string;
  /** Keeps the invite that such a link's hash holds, for `openGame` to use. */
  accept(id: string, hash: string): void;
}

export interface Invite {
  readonly team: string;
  readonly invite: string;
}

export interface RunningClock {
  readonly team: string;
  /** By this browser's own `Date.now()`. */
  readonly endsAt: number;
  /** Whether the team concedes if its time runs out once more. */
  readonly isLastChance: boolean;
}

/** A game as this player sees it, in their language, and the events that led to it, always of the same moment. */
export interface Snapshot {
  /** In a campaign: the fight under way, or else the last. */
  readonly view: GameView;
  /** Null for a single fight. */
  readonly campaign: CampaignView | null;
  readonly events: readonly BattleEvent[];
  readonly ruleset: Labels & {
    readonly key: string;
    readonly look: Look;
    readonly encounters: readonly Pick<Label, 'key' | 'name'>[];
  };
  /** The teams of `view` that this player moves. */
  readonly teams: readonly string[];
  readonly watching: boolean;
  readonly versus: boolean;
  /** How many moves can be taken back. Null for a player who may take none back. */
  readonly undoDepth: number | null;
  /** Why the computer cannot make its move. */
  readonly fault: Fault | null;
  /** While someone's time is running. */
  readonly clock?: RunningClock;
  /** The clock conceded for the team that did. */
  readonly hasTimedOut?: boolean;
  /** The host's rules have changed since it began. */
  readonly hasOldRules?: boolean;
  readonly hasEmptySeat?: boolean;
  /** A friend's game has a rematch already, which `rematch` joins. */
  readonly isRematchOffered?: boolean;
  /** For the seats that are still empty. */
  readonly invites: readonly Invite[];
}

/** What a campaign takes besides moves. */
export type RoadOrder = Exclude<CampaignCommand, { type: 'act' | 'concede' | 'effects' }>;

export type GearOrder = Extract<RoadOrder, { gear: string }>;

export interface HostedGame {
  readonly id: string;
  readonly snapshot: Readonly<Ref<Snapshot | null>>;
  /** Why the last read failed, until one succeeds. */
  readonly error: Readonly<Ref<unknown>>;
  readonly inviteRefused: Readonly<Ref<boolean>>;
  /** Settles once `snapshot` shows all that was done before the call. It never rejects. */
  refresh(): Promise<void>;
  act(move: Move): Promise<void>;
  order(order: RoadOrder): Promise<void>;
  /** What the order would change. The piece need not be in the bag. */
  readonly previewGear: (order: GearOrder) => Promise<GearChanges>;
  /** Moves a campaign that is between fights to the host's present rules. */
  updateRules(): Promise<void>;
  undo(): Promise<void>;
  concede(team: string): Promise<void>;
  /** Null when they cannot be told. */
  odds(move: Move): Promise<Odds | null>;
  /** Creates the same fight or campaign with new dice, and gives its id. */
  rematch(): Promise<string>;
}
