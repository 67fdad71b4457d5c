// A round of chosen moves is played in one go. This cuts it into turns, to be shown one at a time.
import type { GameEvent } from '@turnwright/game-core';
import { applyEvent } from '@turnwright/session';
import type { Moment } from './pages.js';

/** The fight after each turn that was played between `before` and these, which are all its events. */
export function* turnsSince(before: Moment, events: readonly GameEvent[]): Generator<Moment> {
  let { view } = before;
  let hasBegun = false;
  for (let i = before.events.length; i < events.length; i++) {
    const event = events[i]!;
    const isBreak = event.type === 'turnStarted' || event.type === 'roundStarted';
    if (isBreak && hasBegun) yield { view, events: events.slice(0, i) };
    if (event.type === 'roundStarted') return;
    hasBegun ||= isBreak;
    view = applyEvent(view, event);
  }
}
