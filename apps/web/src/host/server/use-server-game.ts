import type { CampaignView, GameView } from '@turnwright/game-core';
import { ENEMIES, PARTY } from '@turnwright/game-core/internal/format';
import { computed, watch } from 'vue';
import { mutate, query } from '../../api/client.js';
import type { Odds } from '../types.js';
import {
  GiveUpDocument,
  MakeMoveDocument,
  MoveOddsDocument,
  TakeBackDocument,
  UpdateRulesDocument,
  type CommandResultFragment,
} from '../../generated/graphql.js';
import { accepted } from '../../requests/errors.js';
import type { HostedGame, Snapshot } from '../host.js';
import { listingOf } from '../listing.js';
import { asView, asWithLook } from './as-view.js';
import { previewGear, sendOrder } from './campaign-orders.js';
import { rematch } from './rematch.js';
import { savedGame, saveGame } from './saved-games.js';
import { useLiveGame, type Reading } from './use-live-game.js';
import { shownSnapshot, type PlainSnapshot } from '../shown-snapshot.js';
import { shown } from '../../look/shown.js';

function clockOf({ game: { clock }, at }: Reading): Snapshot['clock'] {
  if (!clock?.team) return undefined;
  const { team, secondsLeft, isLastChance } = clock;
  return { team, endsAt: at + 1000 * secondsLeft!, isLastChance };
}

function snapshotOf(id: string, reading: Reading): PlainSnapshot {
  const { game, setup, events } = reading;
  const { access, bots, seats, campaign } = game;
  const ours = access.teams.filter((team) => !bots.includes(team));
  // A campaign's seats are the party and its enemies, whatever each fight calls its teams.
  const isOurs = (team: string): boolean =>
    ours.includes(team === campaign?.team ? PARTY : ENEMIES);
  return {
    view: asView<GameView>(game),
    campaign: campaign && asView<CampaignView>(campaign),
    events,
    ruleset: asWithLook(setup.ruleset),
    teams: campaign ? game.teams.filter(isOurs) : ours,
    watching: access.role === 'SPECTATOR',
    versus: game.versus,
    undoDepth: access.canReferee ? game.undoDepth : null,
    fault: game.fault,
    hasTimedOut: game.forfeit?.timedOut,
    hasOldRules: game.hasOldRules,
    hasEmptySeat: seats.some(({ claimed }) => !claimed),
    isRematchOffered: events.some(({ type }) => String(type) === 'rematchOffered'),
    clock: clockOf(reading),
    invites: (savedGame(id)?.invites ?? []).filter(({ team }) =>
      seats.some((seat) => seat.team === team && !seat.claimed),
    ),
  };
}

const throwIfRefused = ({ result }: { result: CommandResultFragment }): void =>
  void accepted(result);

export function useServerGame(id: string): HostedGame {
  const { reading, ...live } = useLiveGame(id);
  const plain = computed(() => reading.value && snapshotOf(id, reading.value));
  const snapshot = computed(() => plain.value && shownSnapshot(plain.value));
  const worded = <Value>(value: Value): Value => shown(value, plain.value!.ruleset.look);
  watch(plain, (now) => now && !now.watching && saveGame(listingOf(id, now)));

  const token = (): string | undefined => savedGame(id)?.token;
  // A move names the version that the player saw, so it cannot land on a game that has changed.
  const seen = computed(() => ({ gameId: id, expectedVersion: reading.value?.game.version }));
  return {
    ...live,
    id,
    snapshot,
    act: (move) =>
      mutate(MakeMoveDocument, { ...move, ...seen.value }, token()).then(throwIfRefused),
    order: (order) => sendOrder(order, seen.value, token()).then(throwIfRefused),
    previewGear: (order) => previewGear(id, order, token()).then(worded),
    updateRules: () => mutate(UpdateRulesDocument, seen.value, token()).then(throwIfRefused),
    undo: () => mutate(TakeBackDocument, seen.value, token()).then(throwIfRefused),
    concede: (team) => mutate(GiveUpDocument, { gameId: id, team }, token()).then(throwIfRefused),
    odds: async (move) =>
      worded(
        ((await query(MoveOddsDocument, { ...move, id }, token())).game?.odds.odds as
          Odds | undefined) ?? null,
      ),
    rematch: () => rematch(id, reading.value!, snapshot.value!.teams[0]),
  };
}
