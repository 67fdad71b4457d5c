import { Injectable } from '@nestjs/common';
import { restoreState } from '@turnwright/game-core';
import type { Caller } from '../graphql/caller.js';
import { withoutNulls } from '../graphql/input.js';
import { LIMITS } from '../limits.js';
import { KEY_REUSED, refuse, UNKNOWN_GAME, type Failed } from '../refusals.js';
import { fingerprintOf, hashOf } from '../secrets.js';
import { EntryStore } from '../storage/entry-store.js';
import { GameStore } from '../storage/game-store.js';
import type { Entry, Receipt } from '../storage/records.js';
import { accessOf, checkAccess } from './access.js';
import { Answer } from './answer.js';
import { Games } from './games.js';
import type { CommandInput } from './inputs.js';
import { advance, type LiveGame, type Step } from './live-game.js';
import { playOrder, type Order } from './orders.js';

const MOST_ATTEMPTS = 10;
const COST_OF_A_COMMAND = 2_500;
const { undoDepth: SLOTS } = LIMITS;

interface Request {
  readonly caller: Caller;
  readonly order: Order;
  readonly expectedVersion: number | undefined;
  readonly receipt: Receipt | undefined;
}

/** `LOST` is a race lost to another process. */
const LOST = Symbol('lost');
type Attempt = typeof LOST | (Failed & { stored?: true; game?: LiveGame | null; entry?: Entry });

/** Takes a mutation through its checks to the disk: token, repeat, version, rules, commit. */
@Injectable()
export class Commands {
  constructor(
    private readonly games: Games,
    private readonly store: GameStore,
    private readonly entries: EntryStore,
  ) {}

  async run(caller: Caller, input: CommandInput & { type: Order['type'] }): Promise<Answer> {
    caller.spend(COST_OF_A_COMMAND);
    const { gameId, expectedVersion, idempotencyKey, ...order } = withoutNulls(input);
    if (idempotencyKey === '') {
      const empty = refuse(
        'INVALID_ARGUMENT',
        'idempotencyKey is empty. Give each command its own, or leave it out',
      );
      return new Answer(caller, { game: await this.games.load(gameId), ...empty });
    }
    const receipt =
      idempotencyKey === undefined
        ? undefined
        : {
            keyHash: hashOf(`${gameId} ${caller.tokenHash} ${idempotencyKey}`),
            fingerprint: fingerprintOf(order),
          };
    const request = { caller, order: order as Order, expectedVersion, receipt };
    return this.games.inTurn(gameId, () => this.settle(gameId, request));
  }

  private async settle(gameId: string, request: Request): Promise<Answer> {
    const { caller, order, receipt } = request;
    const remembered = this.games.remembered(gameId);
    const first = remembered ? await this.attempt(remembered, request) : LOST;
    // A commit proves that the memory was current. Any other answer might come from a stale one.
    if (first !== LOST && first.stored) return new Answer(caller, first);
    let game: LiveGame | null = null;
    for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
      game = await this.games.load(gameId);
      if (!game) {
        const repeat = order.type === 'delete' && receipt;
        return new Answer(
          caller,
          repeat && (await this.store.wasDeletedWith(receipt)) ? {} : UNKNOWN_GAME,
        );
      }
      const attempt = await this.attempt(game, request);
      if (attempt !== LOST) return new Answer(caller, { game, ...attempt });
    }
    const busy = refuse('VERSION_CONFLICT', 'other commands kept coming first. Try again');
    return new Answer(caller, { game, ...busy });
  }

  private async attempt(game: LiveGame, request: Request): Promise<Attempt> {
    const { caller, order, expectedVersion, receipt } = request;
    const forbidden = checkAccess(game, caller.tokenHash, order);
    const repeat = receipt && (await this.entries.findByKey(game.id, receipt.keyHash));
    if (repeat) {
      if (repeat.entry.version > game.version) return LOST;
      return repeat.fingerprint === receipt.fingerprint ? { entry: repeat.entry } : KEY_REUSED;
    }
    if (forbidden) return forbidden;
    if ((expectedVersion ?? game.version) !== game.version) {
      const message = `the game is at version ${game.version}, not ${expectedVersion}`;
      return refuse('VERSION_CONFLICT', message);
    }
    if (order.type === 'delete') {
      return (await this.games.delete(game, receipt)) ? { stored: true, game: null } : LOST;
    }
    if (order.type === 'undo') return this.undo(game, receipt);
    const step = playOrder(game, order, accessOf(game, caller.tokenHash));
    return 'state' in step ? this.commit(game, step, receipt) : step;
  }

  private async undo(game: LiveGame, receipt: Receipt | undefined): Promise<Attempt> {
    if (game.undoDepth === 0) {
      const message = `there is no command to take back. Undo reaches back ${SLOTS} at most`;
      return refuse('NOTHING_TO_UNDO', message);
    }
    const before = await this.store.findCheckpoint(game.id, game.undoSlot);
    if (!before) return LOST;
    const range = { fromSequence: before.lastSequence + 1, toSequence: game.lastSequence };
    const step: Step = {
      command: { type: 'undo', toVersion: before.version },
      byBot: false,
      events: [{ type: 'undone', ...range }],
      state: restoreState(game.rules.ruleset, JSON.parse(before.stateJson)),
    };
    return this.commit(game, step, receipt);
  }

  private async commit(game: LiveGame, step: Step, receipt: Receipt | undefined): Promise<Attempt> {
    const { next: advanced, entries } = advance(game, [step]);
    const { length } = advanced.stateJson;
    if (length > LIMITS.stateBytes && length > game.stateJson.length) {
      return refuse('TOO_LARGE', `a game's state may take ${LIMITS.stateBytes} bytes`);
    }
    // An undo pops a checkpoint and any other command pushes one, unless nobody could ever undo.
    const shift = step.command.type === 'undo' ? -1 : game.setup.versus ? 0 : 1;
    const next = {
      ...advanced,
      undoSlot: (game.undoSlot + shift + SLOTS) % SLOTS,
      undoDepth: Math.min(game.undoDepth + shift, SLOTS),
    };
    const checkpoint = shift > 0 ? game : undefined;
    const change = { fromVersion: game.version, entries, checkpoint, receipt };
    if (!(await this.games.commit(next, change))) return LOST;
    return { stored: true, game: next, entry: entries[0] };
  }
}
