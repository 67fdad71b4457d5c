// A round of chosen moves is played in one go. These cut it into turns, to be shown one at a time.
import type { CharacterView, GameEvent, GameView } from '@turnwright/game-core';
import type { Moment } from './pages.js';

/** Events hold the values that resulted, so no rule is worked out here. */
function characterAfter(character: CharacterView, event: GameEvent): CharacterView {
  if (!('character' in event) || event.character !== character.id) return character;
  const changed = { ...character };
  if ('health' in event) {
    const { health, maxHealth } = event;
    Object.assign(changed, { health, maxHealth, alive: health > 0 });
  }
  if ('mana' in event) Object.assign(changed, { mana: event.mana, maxMana: event.maxMana });
  if (event.type === 'poolChanged') {
    const { value, max } = event;
    changed.pools = changed.pools.map((pool) =>
      pool.key === event.pool ? { ...pool, value, max } : pool,
    );
  }
  if (event.type === 'conditionEnded') {
    changed.conditions = changed.conditions.filter(
      ({ key, source }) => key !== event.condition || source !== (event.source ?? source),
    );
  }
  return changed;
}

function viewAfter(view: GameView, event: GameEvent): GameView {
  if (event.type === 'turnStarted') return { ...view, turn: event.character };
  if (event.type === 'turnsOrdered')
    return { ...view, order: event.order, choosesFirst: false, chosen: [], choices: [] };
  return { ...view, characters: view.characters.map((one) => characterAfter(one, event)) };
}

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
    view = viewAfter(view, event);
  }
}
