import type { GameEvent } from '@turnwright/game-core';
import type { UndoneEvent } from '@turnwright/session';
import type { GameNowQuery } from '../../generated/graphql.js';

type StoredEvent = NonNullable<GameNowQuery['game']>['events'][number];

export type NumberedEvent = GameEvent & { readonly sequence: number };

/** The events that count, once `fresh` ones follow `known`. An undo strikes out those that it names. */
export function appendEvents(
  known: readonly NumberedEvent[],
  fresh: readonly StoredEvent[],
): readonly NumberedEvent[] {
  let events = [...known];
  for (const { sequence, data } of fresh) {
    const event = data as GameEvent | UndoneEvent;
    if (event.type !== 'undone') events.push({ ...event, sequence });
    else
      events = events.filter(
        (old) => old.sequence < event.fromSequence || old.sequence > event.toSequence,
      );
  }
  return events;
}
