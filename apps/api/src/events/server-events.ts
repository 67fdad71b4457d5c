import { EVENT_TYPES } from '@turnwright/game-core/internal/format';
import type { AppendedEvent, ServerEvent, StoredEvent } from '../storage/records.js';

/** Whether an event is the server's own, which the library does not know. */
export const isServerEvent = (event: StoredEvent): event is ServerEvent =>
  !(EVENT_TYPES as readonly string[]).includes(event.type);

const APPENDED: Record<AppendedEvent['type'], true> = {
  seatClaimed: true,
  rematchOffered: true,
  botsStopped: true,
};

export function isAppendedEvent(event: StoredEvent): event is AppendedEvent {
  return Object.hasOwn(APPENDED, event.type);
}
