import type { Campaign, ChoiceTask, FightTask, Task } from '../model/campaign.js';
import type { Staging } from '../model/ruleset.js';
import { titleOf } from '../text/words.js';
import type { Journey } from './journey.js';

/** A fight or a choice on the road. */
export interface RoadStop {
  readonly kind: 'fight' | 'choice';
  /** The encounter's name, the option that was taken, or the choice's id. */
  readonly name: string;
  readonly icon: string | null;
  readonly backdrop: Staging['backdrop'];
  readonly difficulty: string | null;
  /** `possible` lies ahead behind an `if` or a `repeat`. What an option leads to is not told. */
  readonly status: 'passed' | 'current' | 'ahead' | 'possible';
}

const MOST_AHEAD = 100;

function stopOf(
  task: FightTask | ChoiceTask,
  status: RoadStop['status'],
  option?: number,
): RoadStop {
  if (task.kind === 'fight') {
    const { name, icon, backdrop, difficulty } = task.encounter;
    return { kind: 'fight', name, icon, backdrop, difficulty, status };
  }
  // A shop is known by its own name, and not by the way out of it.
  const isShop = task.id !== null && task.options.some(({ again }) => again);
  const taken = option === undefined || isShop ? undefined : task.options[option]!;
  const name = taken?.name ?? (task.id === null ? 'A choice' : titleOf(task.id));
  return {
    kind: 'choice',
    name,
    icon: taken?.icon ?? null,
    backdrop: null,
    difficulty: null,
    status,
  };
}

function stopsIn(
  campaign: Campaign,
  tasks: readonly Task[],
  status: RoadStop['status'],
): RoadStop[] {
  return tasks.flatMap((task) => {
    if (task.kind === 'fight' || task.kind === 'choice') return stopOf(task, status);
    if (task.kind !== 'block') return [];
    return stopsIn(
      campaign,
      campaign.blocks[task.block]!,
      task.when || task.repeat ? 'possible' : status,
    );
  });
}

export function roadOf({ campaign, state }: Journey): RoadStop[] {
  const { blocks } = campaign;
  const ahead = state.cursors
    .toReversed()
    .flatMap(({ block, at, repeats }) => [
      ...stopsIn(campaign, blocks[block]!.slice(at), 'ahead'),
      ...Array.from({ length: Math.min(repeats, MOST_AHEAD) }, () =>
        stopsIn(campaign, blocks[block]!, 'ahead'),
      ).flat(),
    ]);
  return [
    ...state.passed.map(([block, at, option]) =>
      stopOf(blocks[block]![at] as FightTask | ChoiceTask, 'passed', option),
    ),
    ...ahead
      .slice(0, MOST_AHEAD)
      .map((stop, i): RoadStop => (i === 0 ? { ...stop, status: 'current' } : stop)),
  ];
}
