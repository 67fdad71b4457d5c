import { branchRandom, SeededDice, type Dice } from '../state/random.js';
import { hasOpenOption } from './choices.js';
import { hasPartyFled, isWon, returnFromFight } from './fights.js';
import type { Journey } from './journey.js';
import { copyProgress, cursorInto, type Progress } from './state.js';
import { stepOn } from './tasks.js';
import { isStop, type FightTask } from '../model/campaign.js';
import { collectRewards } from './rewards.js';
import { passageOf } from './story.js';

const LUCKS = 2 ** 30;

/** Each place on the road has dice of its own, which nothing that the player does beforehand can steer. */
function diceHere({ state }: Journey): Dice {
  let place = `s${state.laps ? `${state.laps}/` : ''}`;
  for (const { block, at, repeats } of state.cursors) place += `${block}.${at}.${repeats} `;
  return new SeededDice(branchRandom(state.dice, place));
}

/** Whether the task at hand waits for the player. A choice with no option open does not. */
function stopsHere(journey: Journey): boolean {
  const { state, cursor, task, scene } = journey;
  if (!isStop(task)) return false;
  if (task.kind !== 'fight') cursor.luck ||= scene.dice.roll(1, LUCKS);
  if (task.kind === 'choice' && !hasOpenOption(journey)) {
    Object.assign(cursor, { luck: 0, taken: [] });
    return false;
  }
  state.stage = task.kind === 'fight' ? 'beforeFight' : task.kind;
  return true;
}

/** A party that has fallen is judged only once the step that it fell in is over, which may yet raise it. */
function isPastHelp({ state, campaign, task }: Journey, fellAtDepth: number): boolean {
  if (isStop(task)) return true;
  return task !== undefined && campaign.firstTasks.has(task) && state.cursors.length <= fellAtDepth;
}

/** `fallen` never got up on this stretch of the road, while `felled` stood on it at first. */
type Arrival = 'stopped' | 'won' | 'lost' | 'fallen' | 'felled';

/** Goes along the road to its next stop, or its end. A party that `isSpared` has until then to get up. */
function walk(journey: Journey, isSpared = false): Arrival {
  const { state, scene } = journey;
  const ownDice = scene.dice;
  let hasStood = isSpared;
  let fellAtDepth = isSpared ? 0 : undefined;
  journey.steps = 0;
  scene.beginCommand();
  for (;;) {
    const stands = journey.leader !== undefined;
    hasStood ||= stands;
    fellAtDepth = stands ? undefined : (fellAtDepth ?? state.cursors.length);
    if (stands && state.cursors.length === 0) return 'won';
    if (!stands && (state.cursors.length === 0 || isPastHelp(journey, fellAtDepth!)))
      return hasStood ? 'felled' : 'fallen';
    const { task } = journey;
    if (task?.kind === 'end') {
      state.ending = task.title;
      return task.won ? 'won' : 'lost';
    }
    scene.dice = diceHere(journey);
    const stops = stopsHere(journey);
    if (!stops) stepOn(journey);
    scene.dice = ownDice;
    if (stops) return 'stopped';
  }
}

/** Does something at a stop, and goes on to the next. A party that is lost on the way may come back and try again. */
export function travel(journey: Journey, doAtStop?: () => void): void {
  const stop = copyProgress(journey.state);
  doAtStop?.();
  arrive(journey, walk(journey), stop);
}

function arrive(journey: Journey, arrival: Arrival, stop: Progress): void {
  if (arrival === 'stopped') return;
  if (arrival === 'fallen' || arrival === 'felled') journey.state.lastStop = stop;
  journey.state.cursors = [];
  journey.end(arrival === 'won');
}

/** Back to before a lost fight, or to the last stop. The steps then get new dice, or the same pit would open again. */
export function turnBack(journey: Journey): void {
  const { state } = journey;
  if (state.lastStop) {
    journey.goBack(state.lastStop);
    state.lastStop = undefined;
    state.dice = branchRandom(state.dice, 'r');
  }
  journey.events?.push({ type: 'turnedBack', retries: ++state.retries });
  for (const told of state.story)
    journey.events?.push({ type: 'story', ...passageOf(journey, told) });
  travel(journey);
}

/** Moves on if the fight under way has ended. After a loss the party stays as it entered, for a retry. */
export function afterFightCommand(journey: Journey): void {
  const { state, events } = journey;
  if (!state.fight!.outcome) return;
  const { ifLost, ifFled } = journey.task as FightTask;
  const detour = (hasPartyFled(journey) && ifFled) || ifLost;
  if (!isWon(journey) && !detour) return journey.end(false);
  const [stop, told] = [copyProgress(state), events?.length];
  if (isWon(journey)) {
    returnFromFight(journey, true);
    collectRewards(journey);
    const arrival = walk(journey);
    if (arrival !== 'fallen') return arrive(journey, arrival, stop);
    // A win that leaves nobody to go on, as when a summon strikes the last blow, is this fight's loss.
    journey.goBack(stop);
    events?.splice(told!);
    if (!detour) return journey.end(false);
  }
  returnFromFight(journey, false);
  journey.cursor.at += detour!.skips;
  state.cursors.push(cursorInto(detour!.block));
  arrive(journey, walk(journey, true), stop);
}
