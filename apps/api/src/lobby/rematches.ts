import { Injectable } from '@nestjs/common';
import { Catalogue, type Rules } from '../catalogue/catalogue.js';
import { Game } from '../games/game.type.js';
import { Games } from '../games/games.js';
import { newUsage } from '../games/guest-storage.js';
import type { LiveGame } from '../games/live-game.js';
import type { Caller } from '../graphql/caller.js';
import { refuse, UNKNOWN_GAME, type Failed } from '../refusals.js';
import { deriveToken, randomKey } from '../secrets.js';
import type { CreateGameInput } from './lobby.inputs.js';
import { COST_OF_A_GAME } from './lobby.js';
import type { RematchPayload } from './lobby.types.js';
import { openGame, type Opened } from './opening.js';

/** It follows from the game, so that all who ask, through any process, come to the same one. */
const rematchIdOf = ({ id, ownerHash }: LiveGame): string =>
  deriveToken(ownerHash, id, 'rematch').slice(0, id.length);

const hasRematch = ({ setup, ended, seats }: LiveGame): boolean =>
  setup.versus && ended && seats.every((seat) => seat.tokenHash);

const seatKeysOf = ({ seats }: LiveGame): string =>
  JSON.stringify(seats.map(({ team }) => team).sort());

/** The one rematch of a versus game. Each player sits down at it with the token that they have. */
@Injectable()
export class Rematches {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly games: Games,
  ) {}

  async offeredBy(old: LiveGame, caller: Caller): Promise<string[]> {
    const game = hasRematch(old) ? await this.games.load(rematchIdOf(old), caller) : null;
    const seated = game?.seats.filter((seat) => seat.tokenHash) ?? [];
    return seated.length === game?.seats.length ? [] : seated.map(({ team }) => team);
  }

  async join(caller: Caller, gameId: string): Promise<RematchPayload> {
    caller.spend(COST_OF_A_GAME);
    const { tokenHash } = caller;
    const old = await this.games.load(gameId, caller);
    if (!old) return UNKNOWN_GAME;
    const team = old.seats.find((seat) => tokenHash && seat.tokenHash === tokenHash)?.team;
    if (team === undefined)
      return refuse('FORBIDDEN', "send the token of one of this game's seats");
    if (!hasRematch(old))
      return refuse(
        'INVALID_ARGUMENT',
        'only a versus game that ended with every seat taken has a rematch',
      );
    for (;;) {
      const game =
        (await this.games.load(rematchIdOf(old), caller)) ?? (await this.open(caller, old, team));
      if (!game) continue;
      if (!('state' in game)) return game;
      const seats = game.seats.map((seat) => (seat.team === team ? { ...seat, tokenHash } : seat));
      const joined = game.seats.some((seat) => seat.tokenHash === tokenHash)
        ? game
        : await this.games.append(game, { seats }, { type: 'seatClaimed', team });
      if (!joined) continue;
      caller.stored++;
      return { game: new Game(joined, caller) };
    }
  }

  /** Under the server's present rules, unless they cannot seat the same teams and parties. */
  private setUp(caller: Caller, old: LiveGame): Opened {
    const input = { ...old.setup, seed: null } as CreateGameInput;
    // Nobody learns this secret, so the seats' invites open nothing.
    const under = (rules: Rules): Opened => openGame(rules, input, randomKey(), newUsage(caller));
    const present = this.catalogue.offered(old.setup.ruleset);
    const opened = 'refusal' in present ? present : under(present);
    const fits = 'game' in opened && seatKeysOf(opened.game) === seatKeysOf(old);
    return fits ? opened : under(old.rules);
  }

  /** Null if another player came first. */
  private async open(
    caller: Caller,
    old: LiveGame,
    team: string,
  ): Promise<LiveGame | Failed | null> {
    const opened = this.setUp(caller, old);
    if (!('game' in opened)) return opened;
    const game = { ...opened.game, id: rematchIdOf(old), ownerHash: old.ownerHash };
    const stored = await this.games.create(game, opened.entry);
    if (stored !== true) return stored || null;
    let told: LiveGame | null = old;
    while (told && !(await this.games.append(told, {}, { type: 'rematchOffered', team })))
      told = await this.games.load(old.id);
    return game;
  }
}
