import { Injectable } from '@nestjs/common';
import type { GameEvent } from '@turnwright/game-core';
import { numberProblem } from '@turnwright/game-core/internal/text';
import { protocolLines } from '@turnwright/protocols';
import { ApiError } from '../errors.js';
import { eventsOf, readEvents, type NumberedEvent } from '../events/numbered-event.js';
import { isServerEvent } from '../events/server-events.js';
import type { Caller } from '../graphql/caller.js';
import { LIMITS } from '../limits.js';
import { EntryStore } from '../storage/entry-store.js';
import type { Entry } from '../storage/records.js';
import { accessOf } from './access.js';
import type { PageArgs } from './game.args.js';
import type { LiveGame } from './live-game.js';
import type { Forfeit, HistoryEntry } from './play.types.js';
import { commandAsSeen } from './secrecy.js';

const COST_OF_A_PAGE = 2_500;
const COST_OF_AN_ENTRY = 250;

export function linesOf({ rules }: LiveGame, { report, events }: Entry): readonly string[] {
  if (report) return report.output.split('\n').slice(0, -1);
  const { protocol } = rules.info;
  const played = events.filter((event): event is GameEvent => !isServerEvent(event));
  return protocol === null || played.length === 0 ? [] : protocolLines(protocol, played);
}

/** The first and last numbers on a page, in a list that runs from `start` to `end`. */
function rangeOf({ after, first }: PageArgs, start: number, end: number): [number, number] {
  const range = { whole: true, max: 2 ** 31 - 1 };
  const problem =
    numberProblem('after', after ?? 0, range) ?? numberProblem('first', first ?? 0, range);
  if (problem) throw new ApiError('BAD_USER_INPUT', problem);
  const from = after == null ? start : after + 1;
  return [from, Math.min(end, from + Math.min(first ?? LIMITS.page, LIMITS.page) - 1)];
}

/** Pages of a game's past. They never run ahead of the version that the caller was shown. */
@Injectable()
export class History {
  constructor(private readonly store: EntryStore) {}

  async events(game: LiveGame, caller: Caller, page: PageArgs): Promise<NumberedEvent[]> {
    const [first, last] = rangeOf(page, 1, game.lastSequence);
    if (first > last) return [];
    caller.spend(COST_OF_A_PAGE);
    const events = await readEvents(this.store, game.id, first, last, caller);
    return events.map((event) => event.toldTo(game.rules, caller));
  }

  /** The last entry of a game that has ended is the one that ended it. */
  async forfeit({ id, ended, version }: LiveGame, caller: Caller): Promise<Forfeit | null> {
    if (!ended) return null;
    caller.spend(COST_OF_AN_ENTRY);
    const [last] = await this.store.byVersion(id, version, version);
    if (last?.command.type !== 'concede') return null;
    caller.spendOnText(last.size);
    return { team: last.command.team, timedOut: last.byBot };
  }

  async entries(game: LiveGame, caller: Caller, page: PageArgs): Promise<HistoryEntry[]> {
    const [first, last] = rangeOf(page, 0, game.version);
    if (first > last) return [];
    caller.spend(COST_OF_A_PAGE);
    const access = accessOf(game, caller);
    return (await this.store.byVersion(game.id, first, last)).map((entry) => {
      caller.spendOnText(entry.size);
      const command = commandAsSeen(game, access, entry);
      const events = eventsOf(entry).map((event) => event.toldTo(game.rules, caller));
      return { ...entry, command, events, lines: linesOf(game, entry) };
    });
  }
}
