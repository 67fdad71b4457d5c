import type { CharacterView } from '@turnwright/game-core';
import type { Board } from '../characters/board.js';
import type { BattleEvent } from '../host/types.js';
import { reasonsFor } from './reasons.js';

// The rescue is known by its members and conditions, so rules that extend it keep the scene.
const SNEAKING = 'sneaking';

export interface Camp {
  readonly annalyn: CharacterView;
  readonly dog: CharacterView | undefined;
  readonly knight: CharacterView;
  readonly archer: CharacterView;
  readonly prisoner: CharacterView;
  /** The whole night, and what is left of it, in rounds. */
  readonly night: number;
  readonly toDawn: number;
}

export function has({ conditions }: CharacterView, condition: string): boolean {
  return conditions.some(({ key }) => key === condition);
}

const CAST = ['annalyn', 'knight', 'archer', 'prisoner'];

export function isRescue({
  teams,
}: {
  teams: readonly { members: readonly { id: string }[] }[];
}): boolean {
  return CAST.every((id) => teams.some(({ members }) => members.some((one) => one.id === id)));
}

function endsSneaking(event: BattleEvent): boolean {
  return (
    event.type === 'conditionEnded' && event.character === 'annalyn' && event.condition === SNEAKING
  );
}

export function isAlarm(event: BattleEvent): boolean {
  return endsSneaking(event) && 'cause' in event && event.cause !== null;
}

/** The rounds that Annalyn is given, or null if this game is no rescue. */
function nightOf(events: readonly BattleEvent[]): number | null {
  const start = events.find(
    (event) =>
      event.type === 'conditionApplied' &&
      event.character === 'annalyn' &&
      event.condition === SNEAKING,
  );
  return start?.type === 'conditionApplied' ? start.turns : null;
}

/** The camp after the `past` events. Null once the alarm is raised, and in any other game. */
export function campOf({ characters, round }: Board, past: readonly BattleEvent[]): Camp | null {
  const [annalyn, knight, archer, prisoner, dog] = [...CAST, 'dog'].map((id) =>
    characters.find((one) => one.id === id),
  );
  if (!annalyn || !knight || !archer || !prisoner) return null;
  const night = nightOf(past);
  if (night === null || past.some(isAlarm)) return null;
  const toDawn = past.some(endsSneaking) ? 0 : Math.max(0, night - round + 1);
  return { annalyn, dog, knight, archer, prisoner, night, toDawn };
}

const isDawn = (event: BattleEvent): boolean =>
  event.type === 'conditionApplied' && event.condition === 'exposed';

function retold(event: BattleEvent): string {
  if (!('condition' in event)) return event.text;
  if (isDawn(event))
    return `Dawn breaks, and finds ${event.name} in the camp. The rescue has failed.`;
  if (event.type === 'conditionEnded' && isAlarm(event))
    return `${event.name} ${event.cause?.key === 'spy' ? 'is seen' : 'breaks cover'}. The camp wakes!`;
  return ['unaware', 'heeling', SNEAKING].includes(event.condition) ? '' : event.text;
}

/** A rescue's events in the story's words. Until the alarm, everyone but Annalyn skips every turn, which is no news. */
export function asStory(events: readonly BattleEvent[]): readonly BattleEvent[] {
  if (nightOf(events) === null) return events;
  const alarm = events.findIndex(isAlarm);
  return events
    .filter(({ type }, index) => type !== 'turnSkipped' || (alarm >= 0 && index > alarm))
    .map((event) => ({ ...event, text: retold(event) }));
}

/** Why a rescue was lost with nobody down. Null in any other case. */
export function lossAtDawn(events: readonly BattleEvent[]): string | null {
  return (nightOf(events) !== null && events.find(isDawn)?.text) || null;
}

/** A rescue that is won by force frees the prisoner too, though no rule says so. */
export function withPrisonerFreed(board: Board): Board {
  const isFreed = (one: CharacterView): boolean =>
    one.id === 'prisoner' && has(one, 'captive') && one.team === board.outcome?.winner;
  if (!board.characters.some(isFreed)) return board;
  const free = (one: CharacterView): CharacterView => ({
    ...one,
    conditions: one.conditions.filter(({ key }) => key === 'freed'),
  });
  return { ...board, characters: board.characters.map((one) => (isFreed(one) ? free(one) : one)) };
}

/** Why each option is open, when it is. The rules themselves say why one is closed. */
export function whyOpen({ dog, knight, archer }: Camp): Map<string, string> {
  const reasons = reasonsFor({
    knightAwake: !has(knight, 'asleep'),
    archerAwake: !has(archer, 'asleep'),
    dogPresent: dog?.alive ?? false,
  });
  return new Map(Object.entries(reasons).map(([key, { open }]) => [key, open]));
}
