import type { Fault } from '@turnwright/game-core';
import type { ScriptError } from '@turnwright/protocols';
import { eventsOf, type NumberedEvent } from '../events/numbered-event.js';
import { isAppendedEvent } from '../events/server-events.js';
import { Game } from '../games/game.type.js';
import { linesOf } from '../games/history.js';
import type { LiveGame } from '../games/live-game.js';
import type { Caller } from '../graphql/caller.js';
import type { Failed } from '../refusals.js';
import type { Entry } from '../storage/records.js';
import type { ApplyScriptPayload } from './command.types.js';

/** A command's payload. Each part is worked out only if it is asked for. */
export class CommandResult implements ApplyScriptPayload {
  readonly game: Game | null;
  readonly refusal: Failed['refusal'];
  readonly fault: Fault | undefined;
  readonly #entry: Entry | undefined;

  constructor(
    private readonly caller: Caller,
    result: Failed & { game?: LiveGame | null; entry?: Entry },
  ) {
    this.game = result.game ? new Game(result.game, caller) : null;
    this.refusal = this.game ? this.game.worded(result.refusal) : result.refusal;
    this.fault = result.fault;
    this.#entry = result.entry;
  }

  get events(): NumberedEvent[] {
    // A retry's answer is the same as the first, whatever has joined the entry since.
    const events = this.#entry && this.game ? eventsOf(this.#entry) : [];
    return events
      .filter(({ data }) => !isAppendedEvent(data))
      .map((event) => event.toldTo(this.game!.live.rules, this.caller));
  }

  get lines(): readonly string[] {
    return this.#entry && this.game ? linesOf(this.game.live, this.#entry) : [];
  }

  get output(): string {
    return this.#entry?.report?.output ?? '';
  }

  get errors(): readonly ScriptError[] {
    return this.#entry?.report?.errors ?? [];
  }

  get errorCount(): number {
    return this.#entry?.report?.errorCount ?? 0;
  }
}
