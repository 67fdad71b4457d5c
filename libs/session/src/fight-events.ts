/** The events of a campaign's latest fight, from its `fightStarted` to its `gameEnded`. For a single fight, all. */
export function eventsOfFight<Event extends { readonly type: string }>(
  events: readonly Event[],
): readonly Event[] {
  const start = events.findLastIndex(({ type }) => type === 'fightStarted');
  if (start < 0) return events;
  const fight = events.slice(start);
  return fight.slice(0, fight.findIndex(({ type }) => type === 'gameEnded') + 1 || undefined);
}
