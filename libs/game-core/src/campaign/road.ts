import { LIMITS } from '../limits.js';
import { runEffects } from '../mechanics/effects.js';
import { join } from '../mechanics/joining.js';
import { PARTY, type PartyEffect, type Recruit, type Task } from '../model/campaign.js';
import { FaultError } from '../model/fault.js';
import { floor } from '../model/numbers.js';
import { findCharacter } from '../state/roster.js';
import { dismissSummons, findGear } from './camp.js';
import { hasOpenOption, leaveChoice } from './choices.js';
import { finishFight } from './fights.js';
import { shareExperience } from './growth.js';
import { remembering, type Journey } from './journey.js';

const LUCKS = 2 ** 30;

function recruit({ camp, members }: Journey, member: Recruit, path: string): void {
  let { id, name } = member;
  for (let number = 2; findCharacter(camp.state, id); number++) {
    if (!member.isNameless) return;
    [id, name] = [`${member.id}${number}`, `${member.name} ${number}`];
  }
  if (members.length >= LIMITS.members)
    throw new FaultError(path, `a party may have ${LIMITS.members} members`);
  join(camp, { ...member, id, name }, PARTY, { isLate: true });
}

function affect(journey: Journey, { to, forFirst, forOthers }: PartyEffect): void {
  const named = to === undefined ? undefined : findCharacter(journey.state.party, to);
  const first = named ?? journey.leader;
  for (const member of journey.members.slice())
    runEffects([member === first ? forFirst : forOthers], journey.frame(member));
  dismissSummons(journey);
}

function carryOut(journey: Journey, task: Exclude<Task, { kind: 'fight' | 'choice' }>): void {
  const { state, campaign } = journey;
  switch (task.kind) {
    case 'story':
      state.story = remembering(state.story, task.text);
      return void journey.events?.push({ type: 'story', text: campaign.texts[task.text]! });
    case 'join':
      return task.members.forEach((member) => recruit(journey, member, task.path));
    case 'experience':
      return shareExperience(journey, task.amount);
    case 'effects':
      return task.effects.forEach((effect) => affect(journey, effect));
    case 'gear':
      return task.gear.forEach((gear) => findGear(journey, gear));
    case 'block': {
      if (task.when && !task.when(journey.frame())) return;
      const times = Math.min(floor(task.repeat?.(journey.frame()) ?? 1), LIMITS.campaignSteps);
      if (times > 0)
        state.cursors.push({ block: task.block, at: 0, repeats: times - 1, luck: 0, taken: [] });
    }
  }
}

/** Goes along the road until there is a fight to begin or a choice to make, or it ends. */
export function travel(journey: Journey): void {
  const { state, campaign, camp } = journey;
  camp.beginCommand();
  while (journey.leader && state.cursors.length > 0) {
    if (++state.tasks > LIMITS.campaignSteps)
      throw new FaultError(
        `${campaign.path}.steps`,
        `one campaign ran past ${LIMITS.campaignSteps} steps. Lower a \`repeat\``,
      );
    const { cursor, task } = journey;
    if (task === undefined) {
      if (cursor.repeats-- > 0) cursor.at = 0;
      else state.cursors.pop();
    } else if (task.kind === 'fight') return void (state.stage = 'beforeFight');
    else if (task.kind === 'choice') {
      cursor.luck ||= camp.dice.roll(1, LUCKS);
      if (hasOpenOption(journey)) return void (state.stage = 'choice');
      leaveChoice(journey);
    } else {
      cursor.at++;
      carryOut(journey, task);
    }
  }
  // With nobody left there is no fight to try again.
  state.cursors = [];
  journey.end(journey.leader !== undefined);
}

/** Moves on if the fight under way has ended. */
export function afterFightCommand(journey: Journey): void {
  if (journey.state.fight!.outcome && finishFight(journey)) travel(journey);
}
