// The scene `stealth`: who is where while someone sneaks, and the story's words for it.
import type { CharacterView, GameView } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import type { Board } from '@turnwright/session';
import type { BattleEvent } from '../host/types.js';

/** The conditions that the scene draws. The manual asks rules that pick it to use these keys. */
const SNEAKING = 'sneaking';
export const ASLEEP = 'asleep';
export const FREED = 'freed';
const EXPOSED = 'exposed';

export interface Stealth {
  readonly intruder: CharacterView;
  readonly companions: readonly CharacterView[];
  readonly guards: readonly CharacterView[];
  readonly prisoner: CharacterView | undefined;
  /** The whole night, and what is left of it, in rounds. */
  readonly night: number;
  readonly toDawn: number;
  /** Each condition that an action has given so far, or that counts something. */
  readonly gains: readonly Applied[];
}

type Applied = Extract<BattleEvent, { type: 'conditionApplied' }>;

const isApplied = (event: BattleEvent): event is Applied => event.type === 'conditionApplied';

export function has({ conditions }: CharacterView, condition: string): boolean {
  return conditions.some(({ key }) => key === condition);
}

const endsSneaking = (event: BattleEvent): boolean =>
  event.type === 'conditionEnded' && event.condition === SNEAKING;

/** Only `asStory` marks one, so no other scene has an alarm. */
export const isAlarm = (event: BattleEvent): boolean => 'isAlarm' in event;

/** The scene after the `past` events of `asStory`. Null once the alarm is raised, and in any other scene. */
export function stealthOf(
  { scene }: GameView,
  { characters, round }: Board,
  past: readonly BattleEvent[],
): Stealth | null {
  if (scene !== 'stealth' || past.some(isAlarm)) return null;
  const applied = past.filter(isApplied);
  const start = applied.find(({ condition }) => condition === SNEAKING);
  const intruder = characters.find(({ id }) => id === start?.character);
  if (!intruder || !start?.turns) return null;
  const friends = characters.filter((one) => one.team === intruder.team && one !== intruder);
  const prisoner = friends.find(({ bystander }) => bystander);
  return {
    intruder,
    companions: friends.filter((one) => one !== prisoner),
    guards: characters.filter(({ team }) => team !== intruder.team),
    prisoner,
    night: start.turns,
    toDawn: past.some(endsSneaking) ? 0 : Math.max(0, start.turns - round + 1),
    gains: applied.filter(({ cause, stacks }) => cause?.kind === 'action' || stacks > 1),
  };
}

const isDawn = (event: BattleEvent): boolean => isApplied(event) && event.condition === EXPOSED;

/** A fight's events in the words of its scene. Until the alarm, all but the intruder skip every turn, which is no news. */
export function asStory(
  { scene }: GameView,
  events: readonly BattleEvent[],
): readonly BattleEvent[] {
  if (scene !== 'stealth') return events;
  const alarm = events.findIndex((one) => endsSneaking(one) && 'cause' in one && one.cause);
  const isBeforeAlarm = (index: number): boolean => alarm < 0 || index < alarm;
  const hasStruck = events.some(({ type }, index) => type === 'damaged' && isBeforeAlarm(index));
  // What everyone begins with only sets the scene.
  const firstRound = events.findIndex(({ type }) => type === 'roundStarted');
  const roles = new Set(
    events
      .slice(0, firstRound)
      .filter(isApplied)
      .map((one) => one.condition),
  );
  roles.delete(ASLEEP);

  return events.flatMap((event, index) => {
    if (event.type === 'turnSkipped' && isBeforeAlarm(index)) return [];
    if (!('condition' in event)) return event;
    if (index === alarm) {
      const text = say(hasStruck ? 'stealth-struck' : 'stealth-seen', event);
      return { ...event, text, isAlarm: true };
    }
    if (!isDawn(event)) return roles.has(event.condition) ? { ...event, text: '' } : event;
    return { ...event, text: say('stealth-failed', event) };
  });
}

/** Why the events of `asStory` ended in a loss with nobody down. Null in any other case. */
export function lossAtDawn({ scene }: GameView, events: readonly BattleEvent[]): string | null {
  return (scene === 'stealth' && events.find(isDawn)?.text) || null;
}
