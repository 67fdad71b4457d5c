import { titleOf } from '@turnwright/game-core/internal/text';
import type { AppendedEvent, ServerEvent, StoredEvent } from '../storage/records.js';

const TEXTS: { [Event in ServerEvent as Event['type']]: (event: Event) => string } = {
  undone: () => 'The last move was taken back.',
  seatClaimed: ({ team }) => `A player has taken the seat of ${titleOf(team)}.`,
  rematchOffered: ({ team }) => `The team ${titleOf(team)} offers a rematch.`,
  botsStopped: ({ fault }) => `The bots have stopped: ${fault.message} (in ${fault.path}).`,
  rulesUpdated: () => 'The game goes on under new rules.',
  timedOut: ({ team }) => `Time is up for ${titleOf(team)}.`,
};

/** Whether an event is the server's own, which the library does not know. */
export function isServerEvent(event: StoredEvent): event is ServerEvent {
  return Object.hasOwn(TEXTS, event.type);
}

const APPENDED: Record<AppendedEvent['type'], true> = {
  seatClaimed: true,
  rematchOffered: true,
  botsStopped: true,
};

export function isAppendedEvent(event: StoredEvent): event is AppendedEvent {
  return Object.hasOwn(APPENDED, event.type);
}

export function narrateServerEvent(event: ServerEvent): string {
  return TEXTS[event.type](event as never);
}
