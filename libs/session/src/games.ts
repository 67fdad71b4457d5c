// A game is one fight or a whole campaign. These take either, so that a host need not tell them apart.
import {
  FaultError,
  MisfitError,
  view,
  type CampaignView,
  type GameOptions,
  type GameState,
  type GameView,
  type Refusal,
  type Ruleset,
} from '@turnwright/game-core';
import { forgetOthersChoices } from '@turnwright/game-core/internal/engine';
import { isMapping } from '@turnwright/game-core/internal/format';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { CAMPAIGN } from './kinds/campaign.js';
import { FIGHT } from './kinds/fight.js';
import type { AnyState, GameKind, Played, Result } from './kinds/kind.js';

/** Of a state, which may be a stored one that is still to be checked. */
export function kindOf(state: unknown): GameKind<AnyState> {
  return isMapping(state) && 'campaign' in state ? CAMPAIGN : FIGHT;
}

/** As `startGame`, but `encounter` may name a campaign, whose one team to give is `party`. */
export function startAny(ruleset: Ruleset, options: GameOptions): Result<Played<AnyState>> {
  const kind = ruleset.campaigns.has(options?.encounter ?? '') ? CAMPAIGN : FIGHT;
  const started = kind.start(ruleset, options);
  if (started.ok || started.refusal?.code !== 'UNKNOWN_ENCOUNTER') return started;
  const keys = [...ruleset.encounters.keys(), ...ruleset.campaigns.keys()];
  const message = unknownWord('encounter', options.encounter!, keys);
  return { ok: false, refusal: { ...started.refusal, message } };
}

/** As `restoreState` or `restoreCampaign`, whichever the state needs. */
export function restoreAny(ruleset: Ruleset, stored: unknown): AnyState {
  return kindOf(stored).restore(ruleset, stored);
}

/** The same game under later rules, or why it cannot take them. */
export function patchState<State extends AnyState>(
  later: Ruleset,
  state: State,
):
  { readonly ok: true; readonly state: State } | { readonly ok: false; readonly refusal: Refusal } {
  try {
    return { ok: true, state: restoreAny(later, JSON.parse(JSON.stringify(state))) as State };
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof FaultError)) throw error;
    const message = error instanceof MisfitError ? error.problem : error.message;
    return { ok: false, refusal: { code: 'RULES_DO_NOT_FIT', message } };
  }
}

/** The key of the campaign, or else of the encounter. */
export const keyOf = (state: AnyState): string | null => kindOf(state).key(state);

/** The name of the campaign or the encounter, or else of the rules. */
export function titleOfGame({ campaigns, encounters, name }: Ruleset, state: AnyState): string {
  const key = keyOf(state) ?? '';
  return (campaigns.get(key) ?? encounters.get(key))?.name ?? name;
}

/** A campaign's fight under way, or its last, or before any its party. */
export const fightOf = (state: AnyState): GameState => kindOf(state).fight(state);

/** Whether a campaign is between fights, or has ended. Undo never reaches past such a moment. */
export const isOnRoad = (state: AnyState): boolean => kindOf(state).onRoad(state) !== null;

/** Where a move would be made now: in the fight or, between a campaign's fights, among the party. */
export const fieldOf = (state: AnyState): GameState =>
  kindOf(state).onRoad(state) ?? fightOf(state);

/** The seats of a game: its teams, or in a campaign `party` and `enemies`. */
export const teamsOf = (state: AnyState): readonly string[] => kindOf(state).seats(state);

/** The seat that plays a team of the fight. */
export const seatOf = (state: AnyState, team: string): string => kindOf(state).seatOf(state, team);

/** A lost campaign counts as over, though `retry` may take it up again. */
export const isOver = (state: AnyState): boolean => kindOf(state).isOver(state);

/** Over, and with no `retry` to take it up again. For a campaign that has ended it takes a whole view to tell. */
export const isOverForGood = (ruleset: Ruleset, state: AnyState): boolean =>
  isOver(state) && viewRoad(ruleset, state)?.canRetry !== true;

/** The seat that the game waits for. Null when it is over, and under free turns. */
export function seatToAct(state: AnyState): string | null {
  if (isOver(state)) return null;
  if (isOnRoad(state)) return teamsOf(state)[0]!;
  const { characters, current, teams } = fightOf(state);
  const actor = characters[current];
  return actor ? seatOf(state, teams[actor.team]!) : null;
}

const teamsIn = (state: AnyState, seats: readonly string[]): string[] =>
  fightOf(state).teams.filter((team) => seats.includes(seatOf(state, team)));

/** A game without what others have chosen in secret, to answer the questions of those who hold these seats. Never play on from it. */
export function knownTo<State extends AnyState>(state: State, seats: readonly string[]): State {
  const fight = { ...fightOf(state) };
  if (!fight.pending && !fight.picks) return state;
  forgetOthersChoices(fight, teamsIn(state, seats));
  return kindOf(state).withFight(state, fight) as State;
}

/** The fight, as those who hold these seats may see it. */
export function viewFight(
  ruleset: Ruleset,
  state: AnyState,
  seats: readonly string[] = [],
): GameView {
  return view(ruleset, fightOf(state), { teams: teamsIn(state, seats) });
}

/** Null for a single fight. */
export function viewRoad(ruleset: Ruleset, state: AnyState): CampaignView | null {
  return kindOf(state).viewRoad(ruleset, state);
}
