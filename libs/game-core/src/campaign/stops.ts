import {
  detoursOf,
  isStop,
  type Campaign,
  type Setting,
  type StopTask,
  type Task,
} from '../model/campaign.js';
import type { Encounter, Staging } from '../model/ruleset.js';
import { titleOf } from '../text/words.js';
import type { Journey } from './journey.js';

/** A fight, a choice or a shop on the road. */
export interface RoadStop {
  readonly kind: 'fight' | 'choice' | 'shop';
  /** The step's `name`, or else the encounter's name, the option that was taken, or the step's id. */
  readonly name: string;
  readonly icon: string | null;
  readonly backdrop: Staging['backdrop'];
  /** The step's, or else its encounter's. Absent with none, or null in the API. */
  readonly image?: string | null;
  readonly music?: string | null;
  readonly difficulty: string | null;
  /** `possible` lies ahead behind an `if`, a `repeat` or a turning. What an option or a `goto` leads to is not told. */
  readonly status: 'passed' | 'current' | 'ahead' | 'possible';
}

const MOST_AHEAD = 100;

function settingOf(step: Setting, encounter?: Encounter): Setting {
  const [image, music] = [step.image ?? encounter?.image, step.music ?? encounter?.music];
  return { ...(image && { image }), ...(music && { music }) };
}

export function stopOf(task: StopTask, status: RoadStop['status'], option?: number): RoadStop {
  const { kind, title, backdrop: own = null } = task;
  if (kind === 'fight') {
    const { name, icon, backdrop, difficulty, hidden } = task.encounter;
    if (hidden && (status === 'ahead' || status === 'possible'))
      return { kind, name: 'A fight', icon: null, backdrop: null, difficulty: null, status };
    const setting = settingOf(task, task.encounter);
    return {
      kind,
      name: title ?? name,
      icon,
      backdrop: own ?? backdrop,
      ...setting,
      difficulty,
      status,
    };
  }
  // A choice that is offered again is known by its own name, and not by the way out of it.
  const isPlace = kind === 'shop' || (task.id !== null && task.options.some(({ again }) => again));
  const taken = option === undefined || isPlace ? undefined : task.options[option]!;
  const name = title ?? taken?.name ?? (task.id === null ? `A ${kind}` : titleOf(task.id));
  return {
    kind,
    name,
    icon: taken?.icon ?? null,
    backdrop: own,
    ...settingOf(task),
    difficulty: null,
    status,
  };
}

/** How likely a party is to come to a place, or past it. */
const NEVER = 0;
const PERHAPS = 1;
const SURELY = 2;

/** Tells `see` of the stops among some tasks. Gives how likely the party is to come past them all. */
function lookAhead(
  campaign: Campaign,
  tasks: readonly Task[],
  comes: number,
  see: (stop: StopTask, comes: number) => void,
): number {
  const past = (block: number): number =>
    lookAhead(campaign, campaign.blocks[block]!, SURELY, () => {});
  for (const task of tasks) {
    if (comes === NEVER || task.kind === 'goto' || task.kind === 'end') return NEVER;
    if (isStop(task)) see(task, comes);
    const ways: number[] = [];
    if (task.kind === 'choice')
      for (const { block, again } of task.options) {
        const way = past(block);
        if (!again || way !== SURELY) ways.push(way);
      }
    if (task.kind === 'fight')
      ways.push(SURELY, ...detoursOf(task).map(({ block }) => past(block)));
    if (task.kind === 'block') {
      const mayNotRun = task.when !== null || task.repeat !== null;
      const enters = mayNotRun ? PERHAPS : comes;
      const seeInside = (stop: StopTask, inside: number): void =>
        see(stop, Math.min(inside, enters));
      ways.push(
        lookAhead(campaign, campaign.blocks[task.block]!, SURELY, seeInside),
        ...(mayNotRun ? [SURELY] : []),
      );
    }
    if (ways.some((way) => way !== SURELY))
      comes = ways.every((way) => way === NEVER) ? NEVER : PERHAPS;
  }
  return comes;
}

export function roadOf({ campaign, state }: Journey): RoadStop[] {
  const { blocks } = campaign;
  const tasks = state.cursors
    .toReversed()
    .flatMap(({ block, at, repeats }) => [
      blocks[block]!.slice(at),
      ...Array<readonly Task[]>(Math.min(repeats, MOST_AHEAD)).fill(blocks[block]!),
    ]);
  const ahead: [StopTask, RoadStop['status']][] = [];
  lookAhead(campaign, tasks.flat(), SURELY, (stop, comes) => {
    if (ahead.length < MOST_AHEAD)
      ahead.push([stop, ahead.length === 0 ? 'current' : comes === SURELY ? 'ahead' : 'possible']);
  });
  const passed = state.passed.flatMap(([block, at, option]) => {
    const task = blocks[block]![at] as StopTask;
    return state.laps && ahead.some(([stop]) => stop === task)
      ? []
      : stopOf(task, 'passed', option);
  });
  return [...passed, ...ahead.map(([stop, status]) => stopOf(stop, status))];
}
