import { Injectable } from '@nestjs/common';
import { isOnRoad, patchState, restoreAny, UNDO_DEPTH, undoStep } from '@turnwright/session';
import { Catalogue } from '../catalogue/catalogue.js';
import { accessOf } from '../games/access.js';
import { Games } from '../games/games.js';
import { newUsage } from '../games/guest-storage.js';
import { advance, underRules, type LiveGame, type Step } from '../games/live-game.js';
import { faultAsSeen } from '../games/secrecy.js';
import type { Caller } from '../graphql/caller.js';
import { withoutNulls } from '../graphql/input.js';
import { LIMITS } from '../limits.js';
import { Metrics } from '../metrics.js';
import { KEY_REUSED, refuse, UNKNOWN_GAME, type Failed } from '../refusals.js';
import { fingerprintOf, hashOf } from '../secrets.js';
import { Settings } from '../settings.js';
import { EntryStore } from '../storage/entry-store.js';
import { GameStore } from '../storage/game-store.js';
import type { Entry, Receipt } from '../storage/records.js';
import { runCommand, type ApiCommand } from './api-command.js';
import { CommandResult } from './command-result.js';
import type { CommandInput } from './command.inputs.js';
import { checkPermission } from './permission.js';

const MAX_ATTEMPTS = 10;
const COST_OF_A_COMMAND = 2_500;

interface CommandRequest {
  readonly caller: Caller;
  readonly command: ApiCommand;
  readonly expectedVersion: number | undefined;
  readonly receipt: Receipt | undefined;
}

/** Another process changed the game first, so load it and try again. */
const LOST_RACE = Symbol('lost');
type Attempt =
  typeof LOST_RACE | (Failed & { stored?: true; game?: LiveGame | null; entry?: Entry });

/** Takes a mutation through its checks to the disk: token, repeat, version, rules, commit. */
@Injectable()
export class Commands {
  constructor(
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly catalogue: Catalogue,
    private readonly games: Games,
    private readonly store: GameStore,
    private readonly entries: EntryStore,
  ) {}

  async run(
    caller: Caller,
    input: CommandInput & { type: ApiCommand['type'] },
  ): Promise<CommandResult> {
    caller.spend(COST_OF_A_COMMAND);
    const { gameId, expectedVersion, idempotencyKey, ...command } = withoutNulls(input);
    if (idempotencyKey === '') {
      const empty = refuse(
        'INVALID_ARGUMENT',
        'idempotencyKey is empty. Give each command its own, or leave it out',
      );
      return new CommandResult(caller, { game: await this.games.load(gameId), ...empty });
    }
    const receipt =
      idempotencyKey === undefined
        ? undefined
        : {
            keyHash: hashOf(`${gameId} ${caller.tokenHash} ${idempotencyKey}`),
            fingerprint: fingerprintOf(command),
          };
    const request = { caller, command: command as ApiCommand, expectedVersion, receipt };
    const result = await this.metrics.timeCommand(command.type, () =>
      this.games.exclusively(gameId, () => this.attemptUntilStored(gameId, request)),
    );
    if (!result.refusal && !result.fault) caller.stored++;
    return result;
  }

  private async attemptUntilStored(
    gameId: string,
    request: CommandRequest,
  ): Promise<CommandResult> {
    const { caller, command, receipt } = request;
    const cached = this.games.cached(gameId);
    const first = cached ? await this.attempt(cached, request) : LOST_RACE;
    // Only a commit proves that the cached game was current, so a refusal is checked on a fresh one.
    if (first !== LOST_RACE && first.stored) return new CommandResult(caller, first);
    let game: LiveGame | null = null;
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      game = await this.games.load(gameId);
      if (!game) {
        const repeat = command.type === 'delete' && receipt;
        return new CommandResult(
          caller,
          repeat && (await this.store.wasDeletedWith(receipt)) ? {} : UNKNOWN_GAME,
        );
      }
      const attempt = await this.attempt(game, request);
      if (attempt !== LOST_RACE) return new CommandResult(caller, { game, ...attempt });
    }
    const busy = refuse('VERSION_CONFLICT', 'other commands kept coming first. Try again');
    return new CommandResult(caller, { game, ...busy });
  }

  private async attempt(game: LiveGame, request: CommandRequest): Promise<Attempt> {
    const { caller, command, expectedVersion, receipt } = request;
    const forbidden = checkPermission(game, caller, command, this.settings.apiKeyHash);
    const repeat = receipt && (await this.entries.findByKey(game.id, receipt.keyHash));
    if (repeat) {
      if (repeat.entry.version > game.version) return LOST_RACE;
      return repeat.fingerprint === receipt.fingerprint ? { entry: repeat.entry } : KEY_REUSED;
    }
    if (forbidden) return forbidden;
    if ((expectedVersion ?? game.version) !== game.version) {
      const message = `the game is at version ${game.version}, not ${expectedVersion}`;
      return refuse('VERSION_CONFLICT', message);
    }
    if (command.type === 'delete') {
      return (await this.games.delete(game, receipt)) ? { stored: true, game: null } : LOST_RACE;
    }
    if (command.type === 'undo') return this.undo(game, request);
    if (command.type === 'updateRules') return this.updateRules(game, request);
    const access = accessOf(game, caller);
    const step = runCommand(game, command, access);
    if ('state' in step) return this.commit(game, step, request);
    if (!step.fault) return step;
    const fault = faultAsSeen(game, access, step.fault);
    if (fault !== step.fault)
      this.settings.log.warn(
        { ruleset: game.setup.ruleset, fault: step.fault },
        'the rules failed',
      );
    return { fault };
  }

  private async undo(game: LiveGame, request: CommandRequest): Promise<Attempt> {
    if (game.undoDepth === 0) {
      const message = `there is no command to take back. Undo reaches back ${UNDO_DEPTH} at most, within one fight`;
      return refuse('NOTHING_TO_UNDO', message);
    }
    const before = await this.store.findCheckpoint(game.id, game.undoSlot);
    if (!before) return LOST_RACE;
    const state = restoreAny(game.rules.ruleset, JSON.parse(before.stateJson));
    return this.commit(game, undoStep({ ...before, state }, game.lastSequence), request);
  }

  private async updateRules(game: LiveGame, request: CommandRequest): Promise<Attempt> {
    const rules = this.catalogue.offered(game.setup.ruleset);
    if ('refusal' in rules) return rules;
    if (rules.hash === game.rulesHash)
      return refuse('NOT_NOW', "this game has the server's present rules");
    if (!isOnRoad(game.state))
      return refuse('NOT_NOW', 'only a campaign takes new rules, and only between fights');
    const patched = patchState(rules.ruleset, game.state);
    if (!patched.ok) return patched;
    const step = {
      command: { type: 'updateRules' },
      byBot: false,
      events: [{ type: 'rulesUpdated' }],
    } as const;
    return this.commit(game, { ...step, state: patched.state }, request, underRules(game, rules));
  }

  /** `played` is the game as the step found it, which differs from the stored `game` only in its rules. */
  private async commit(
    game: LiveGame,
    step: Step,
    { caller, receipt }: CommandRequest,
    played = game,
  ): Promise<Attempt> {
    // With no API key every game is a guest's, also one that was stored without being counted.
    const usage = game.usage ?? (this.settings.apiKeyHash === undefined ? newUsage(caller) : null);
    const { next: advanced, entries } = advance({ ...played, usage }, [step]);
    const { length } = advanced.stateJson;
    if (length > LIMITS.stateBytes && length > game.stateJson.length) {
      return refuse('TOO_LARGE', `a game's state may take ${LIMITS.stateBytes} bytes`);
    }
    // An undo pops a checkpoint and any other command pushes one, unless nobody could ever undo.
    const canUndo = !game.setup.versus && !isOnRoad(game.state) && !isOnRoad(step.state);
    const shift = step.command.type === 'undo' ? -1 : Number(canUndo);
    const next = Object.assign(advanced, {
      undoSlot: (game.undoSlot + shift + UNDO_DEPTH) % UNDO_DEPTH,
      undoDepth: Math.min(advanced.undoDepth + shift, UNDO_DEPTH),
    });
    const checkpoint = shift > 0 ? game : undefined;
    const change = { from: game, entries, checkpoint, receipt };
    const stored = await this.games.commit(next, change);
    if (stored !== true) return stored || LOST_RACE;
    return { stored: true, game: next, entry: entries[0] };
  }
}
