import { LIMITS } from '../limits.js';
import { affect } from '../mechanics/actions/party-effects.js';
import { remember } from '../mechanics/variables.js';
import type { Task } from '../model/campaign.js';
import { FaultError } from '../model/fault.js';
import { floor } from '../model/numbers.js';
import { findGear } from './equipping.js';
import { dismissSummons } from './between-fights.js';
import { shareExperience } from './growth.js';
import type { Journey } from './journey.js';
import { dismiss, recruit } from './membership.js';
import { cursorInto, cursorsAt } from './state.js';
import { tell } from './story.js';

// The parts of steps that need no player.

function countSteps(journey: Journey, steps: number): void {
  journey.state.tasks += steps;
  if ((journey.steps += steps) <= LIMITS.campaignSteps) return;
  const problem = `the road ran past ${LIMITS.campaignSteps} steps with no stop, counting one more for each ${LIMITS.textPerStep} characters of text`;
  throw new FaultError(
    `${journey.campaign.path}.steps`,
    `${problem}. Lower a \`repeat\`, or give a \`goto\` an \`if\``,
  );
}

/** The loops and the choices that the party stays inside go on as they were. */
function jump({ state, campaign }: Journey, id: string): void {
  state.cursors = cursorsAt(campaign, campaign.places.get(id)!).map((cursor, depth, all) => {
    const old = state.cursors[depth];
    if (old?.block !== cursor.block) return cursor;
    return old.at === cursor.at && depth < all.length - 1
      ? old
      : { ...cursor, repeats: old.repeats };
  });
  state.laps = (state.laps ?? 0) + 1;
}

function carryOut(journey: Journey, task: Task): void {
  const { state, campaign } = journey;
  switch (task.kind) {
    case 'story':
      countSteps(
        journey,
        Math.floor(campaign.texts[task.text]!.source.length / LIMITS.textPerStep),
      );
      return tell(journey, task.text);
    case 'join':
      return task.members.forEach((member) => recruit(journey, member, task.path));
    case 'leave':
      return task.ids.forEach((id) => dismiss(journey, id, task.path));
    case 'experience':
      return shareExperience(journey, task.amount);
    case 'effects':
      for (const effect of task.effects) {
        affect(journey.scene, journey.members, effect);
        dismissSummons(journey);
      }
      return;
    case 'gear':
      return findGear(journey, task.gear, task.path);
    case 'remember':
      return remember(journey.frame(), task.edits);
    case 'goto':
      return jump(journey, task.id);
    case 'block': {
      if (task.when && !task.when(journey.frame())) return;
      const times = Math.min(floor(task.repeat?.(journey.frame()) ?? 1), LIMITS.campaignSteps);
      if (times > 0) state.cursors.push(cursorInto(task.block, times - 1));
    }
  }
}

/** Goes past the task at hand, carrying it out unless it is a stop, or else past the end of its block. */
export function stepOn(journey: Journey): void {
  const { state, cursor, task } = journey;
  countSteps(journey, 1);
  if (task) {
    cursor.at++;
    carryOut(journey, task);
  } else if (cursor.repeats-- > 0) cursor.at = 0;
  else state.cursors.pop();
}
