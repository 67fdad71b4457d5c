// A game is one fight or a whole campaign. These take either, so that a host need not tell them apart.
import {
  startCampaign,
  startGame,
  view,
  viewCampaign,
  type CampaignState,
  type CampaignView,
  type Failure,
  type GameEvent,
  type GameOptions,
  type GameState,
  type GameView,
  type Ruleset,
} from '@turnwright/game-core';
import { forgetOthersChoices } from '@turnwright/game-core/internal/engine';
import { ENEMIES, PARTY } from '@turnwright/game-core/internal/format';

export type AnyState = GameState | CampaignState;

export function isCampaign(state: AnyState): state is CampaignState {
  return 'campaign' in state;
}

/** As `startGame`, but `encounter` may name a campaign, whose one team to give is `party`. */
export function startAny(
  ruleset: Ruleset,
  options: GameOptions,
): { readonly ok: true; readonly state: AnyState; readonly events: GameEvent[] } | Failure {
  const { encounter: campaign, teams = [], seed } = options;
  if (campaign == null || !ruleset.campaigns.has(campaign)) return startGame(ruleset, options);
  if (teams.length > 1 || teams.some(({ team }) => team !== PARTY))
    return {
      ok: false,
      refusal: { code: 'UNKNOWN_TEAM', message: `a campaign takes only the team '${PARTY}'` },
    };
  return startCampaign(ruleset, { campaign, party: teams[0]?.members, seed });
}

/** The key of the campaign, or else of the encounter. */
export function keyOf(state: AnyState): string | null {
  return isCampaign(state) ? state.campaign : state.encounter;
}

/** A campaign's fight under way, or its last, or before any its party. */
export function fightOf(state: AnyState): GameState {
  return isCampaign(state) ? (state.fight ?? state.party) : state;
}

/** Where a move would be made now: in the fight or, between a campaign's fights, among the party. */
export function fieldOf(state: AnyState): GameState {
  return isCampaign(state) && state.stage !== 'fight' ? state.party : fightOf(state);
}

/** The seat that plays a team of the fight: the team itself, or in a campaign `party` or `enemies`. */
export function seatOf(state: AnyState, team: string): string {
  if (!isCampaign(state)) return team;
  return team === fightOf(state).teams[state.team] ? PARTY : ENEMIES;
}

const teamsIn = (state: AnyState, seats: readonly string[]): string[] =>
  fightOf(state).teams.filter((team) => seats.includes(seatOf(state, team)));

/** A game without what others have chosen in secret, to answer the questions of those who hold these seats. Never play on from it. */
export function knownTo<State extends AnyState>(state: State, seats: readonly string[]): State {
  const fight = { ...fightOf(state) };
  if (!fight.pending) return state;
  forgetOthersChoices(fight, teamsIn(state, seats));
  return (isCampaign(state) ? { ...state, fight } : fight) as State;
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
  return isCampaign(state) ? viewCampaign(ruleset, state) : null;
}

/** A lost campaign counts as over, though `retry` may take it up again. */
export function isOver(state: AnyState): boolean {
  return isCampaign(state)
    ? state.stage === 'won' || state.stage === 'lost'
    : state.outcome !== null;
}

/** The seat that the game waits for. Null when it is over, and under free turns. */
export function seatToAct(state: AnyState): string | null {
  if (isOver(state)) return null;
  if (isCampaign(state) && state.stage !== 'fight') return PARTY;
  const { characters, current, teams } = fightOf(state);
  const actor = characters[current];
  return actor ? seatOf(state, teams[actor.team]!) : null;
}

/** A campaign's undo stays within one fight: keep a checkpoint only of such a state, and drop all at any other. */
export function allowsUndo(state: AnyState): boolean {
  return !isCampaign(state) || state.stage === 'fight';
}

/** The events of a campaign's latest fight, from its `fightStarted` to its `gameEnded`. For a single fight, all. */
export function eventsOfFight<Event extends { readonly type: string }>(
  events: readonly Event[],
): readonly Event[] {
  const start = events.findLastIndex(({ type }) => type === 'fightStarted');
  if (start < 0) return events;
  const fight = events.slice(start);
  return fight.slice(0, fight.findIndex(({ type }) => type === 'gameEnded') + 1 || undefined);
}
