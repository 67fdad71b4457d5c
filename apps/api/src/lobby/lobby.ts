import { Injectable } from '@nestjs/common';
import { Catalogue } from '../catalogue/catalogue.js';
import { checkApiKey } from '../games/access.js';
import { Game } from '../games/game.type.js';
import { Games } from '../games/games.js';
import { newUsage } from '../games/guest-storage.js';
import type { LiveGame } from '../games/live-game.js';
import type { Caller } from '../graphql/caller.js';
import { withoutNulls } from '../graphql/input.js';
import { KEY_REUSED, refuse, UNKNOWN_GAME, type Failed, type Refused } from '../refusals.js';
import { deriveToken, fingerprintOf, hashOf, hashOfSecret, randomKey } from '../secrets.js';
import { Settings } from '../settings.js';
import { GameStore } from '../storage/game-store.js';
import type { Receipt } from '../storage/records.js';
import type { ClaimSeatInput, CreateGameInput } from './lobby.inputs.js';
import type { ClaimSeatPayload, CreateGamePayload } from './lobby.types.js';
import { keysFor, openGame } from './opening.js';

const SHORTEST_SECRET = 22;
export const COST_OF_A_GAME = 10_000;

function checkSecret(key: string | null | undefined): Refused | null {
  if (key == null || key.length >= SHORTEST_SECRET) return null;
  return refuse(
    'INVALID_ARGUMENT',
    `this idempotencyKey unlocks tokens, so it must be random, of ${SHORTEST_SECRET} characters or more`,
  );
}

/** Where tokens come from. They derive from a secret: the idempotency key, or a random one. */
@Injectable()
export class Lobby {
  constructor(
    private readonly settings: Settings,
    private readonly catalogue: Catalogue,
    private readonly games: Games,
    private readonly store: GameStore,
  ) {}

  async create(caller: Caller, input: CreateGameInput): Promise<CreateGamePayload> {
    caller.spend(COST_OF_A_GAME);
    const secret = input.idempotencyKey ?? randomKey();
    const locked = this.settings.apiKeyHash === undefined ? null : checkApiKey(caller);
    const game = locked ?? checkSecret(secret) ?? (await this.open(caller, input, secret));
    if (!('state' in game)) return { ...game, seats: [] };
    const teams = game.seats.map(({ team }) => team);
    const keys = keysFor(secret, game.id, teams, game.setup.versus);
    caller.stored++;
    return { game: new Game(game, { ...caller, tokenHash: game.ownerHash }), ...keys };
  }

  async claimSeat(caller: Caller, input: ClaimSeatInput): Promise<ClaimSeatPayload> {
    const { gameId, invite, idempotencyKey } = input;
    const refused = checkSecret(idempotencyKey);
    if (refused) return refused;
    // The secret is the guest's own, so whoever passed the invite on cannot work the token out.
    const secret = idempotencyKey ?? randomKey();
    for (;;) {
      const game = await this.games.load(gameId, caller);
      if (!game) return UNKNOWN_GAME;
      const seat = game.seats.find(({ inviteHash }) => inviteHash === hashOf(invite));
      if (!seat) return refuse('INVALID_INVITE', 'this is not an invite to this game');
      const token = deriveToken(secret, gameId, 'claim');
      const tokenHash = hashOf(token);
      if (game.seats.some((other) => other !== seat && other.tokenHash === tokenHash)) {
        return KEY_REUSED;
      }
      if ((seat.tokenHash ?? tokenHash) !== tokenHash) {
        return refuse('SEAT_TAKEN', 'this invite has already been used');
      }
      const seats = game.seats.map((other) => (other === seat ? { ...seat, tokenHash } : other));
      const { team } = seat;
      const claimed = seat.tokenHash
        ? game
        : await this.games.append(game, { seats }, { type: 'seatClaimed', team });
      if (!claimed) continue;
      caller.stored++;
      return { game: new Game(claimed, { ...caller, tokenHash }), team, token };
    }
  }

  private async open(
    caller: Caller,
    input: CreateGameInput,
    secret: string,
  ): Promise<LiveGame | Failed> {
    const { idempotencyKey, ...request } = withoutNulls(input);
    const receipt =
      idempotencyKey === undefined
        ? undefined
        : { keyHash: hashOfSecret(idempotencyKey), fingerprint: fingerprintOf(request) };
    for (;;) {
      const repeat = receipt && (await this.findRepeat(receipt));
      if (repeat) return repeat;
      const rules = this.catalogue.offered(input.ruleset);
      const opened = 'refusal' in rules ? rules : openGame(rules, input, secret, newUsage(caller));
      if (!('game' in opened)) return opened;
      const stored = await this.games.create(opened.game, opened.entry, receipt);
      if (stored) return stored === true ? opened.game : stored;
    }
  }

  private async findRepeat({ keyHash, fingerprint }: Receipt): Promise<LiveGame | Refused | null> {
    const first = await this.store.findCreation(keyHash);
    if (!first) return null;
    return first.fingerprint === fingerprint ? this.games.load(first.id) : KEY_REUSED;
  }
}
