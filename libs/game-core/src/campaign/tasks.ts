import { LIMITS } from '../limits.js';
import { affect } from '../mechanics/actions/party-effects.js';
import { join } from '../mechanics/roster/joining.js';
import { PARTY, type Recruit, type Task } from '../model/campaign.js';
import { FaultError } from '../model/fault.js';
import { floor } from '../model/numbers.js';
import { findCharacter } from '../state/roster.js';
import { findGear } from './bag.js';
import { dismissSummons } from './between-fights.js';
import { shareExperience } from './growth.js';
import { remembering, type Journey } from './journey.js';
import { cursorInto } from './state.js';

// The parts of steps that need no player.

function recruit({ scene, members }: Journey, member: Recruit, path: string): void {
  let { id, name } = member;
  for (let number = 2; findCharacter(scene.state, id); number++) {
    if (!member.isNameless) return;
    [id, name] = [`${member.id}${number}`, `${member.name} ${number}`];
  }
  if (members.length >= LIMITS.members)
    throw new FaultError(path, `a party may have ${LIMITS.members} members`);
  join(scene, { ...member, id, name }, PARTY, { isLate: true });
}

function countSteps({ state, campaign }: Journey, steps: number): void {
  if ((state.tasks += steps) <= LIMITS.campaignSteps) return;
  const problem = `one campaign ran past ${LIMITS.campaignSteps} steps, counting one more for each ${LIMITS.textPerStep} characters of text`;
  throw new FaultError(`${campaign.path}.steps`, `${problem}. Lower a \`repeat\``);
}

function carryOut(journey: Journey, task: Task): void {
  const { state, campaign } = journey;
  switch (task.kind) {
    case 'story': {
      const text = campaign.texts[task.text]!;
      countSteps(journey, Math.floor(text.length / LIMITS.textPerStep));
      state.story = remembering(state.story, task.text);
      return void journey.events?.push({ type: 'story', text });
    }
    case 'join':
      return task.members.forEach((member) => recruit(journey, member, task.path));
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
    case 'block': {
      if (task.when && !task.when(journey.frame())) return;
      const times = Math.min(floor(task.repeat?.(journey.frame()) ?? 1), LIMITS.campaignSteps);
      if (times > 0) state.cursors.push(cursorInto(task.block, times - 1));
    }
  }
}

/** Goes past the task at hand, carrying it out unless it is a fight or a choice, or else past the end of its block. */
export function stepOn(journey: Journey): void {
  const { state, cursor, task } = journey;
  countSteps(journey, 1);
  if (task) {
    cursor.at++;
    carryOut(journey, task);
  } else if (cursor.repeats-- > 0) cursor.at = 0;
  else state.cursors.pop();
}
