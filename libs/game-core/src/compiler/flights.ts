import type { ActionDefinition } from '../format/actions.js';
import { allEffectsIn, type EffectDefinition } from '../format/effects.js';

type Action = Partial<Pick<ActionDefinition, 'target' | 'effects' | 'after'>>;

const effectsOf = ({ effects = [], after = [] }: Action): ReturnType<typeof allEffectsIn> =>
  allEffectsIn([...effects, ...after]);

function fleesItself(action: Action): boolean {
  const foes = (action.target ?? 'enemy') === 'enemy' ? ['enemies', 'target'] : ['enemies'];
  return effectsOf(action).some(({ flee, to = 'user' }) => flee && !foes.includes(to));
}

/** The keys of the actions that may take their user's side out of a fight, by themselves or through `use`. */
export function flightsIn(actions: readonly (readonly [string, Action])[]): Set<string> {
  const flights = new Set(actions.filter(([, action]) => fleesItself(action)).map(([key]) => key));
  if (flights.size === 0) return flights;
  const users = new Map<string, string[]>();
  for (const [key, action] of actions)
    for (const { use } of effectsOf(action))
      if (use !== undefined) (users.get(use) ?? users.set(use, []).get(use)!).push(key);
  // A set's loop also visits what is added meanwhile.
  for (const flight of flights) for (const key of users.get(flight) ?? []) flights.add(key);
  return flights;
}

/** Whether a flight is closed to a team that cannot flee. A blow that also flees can still be struck. */
export function needsAWayOut(action: Action): boolean {
  const isForFoes = ['enemy', 'anyone'].includes(action.target ?? 'enemy');
  const isOwnFlight = ({ flee, say, then, to = 'user' }: EffectDefinition): boolean =>
    flee ? to === 'user' : say !== undefined || then !== undefined;
  return !isForFoes || effectsOf(action).every(isOwnFlight);
}
