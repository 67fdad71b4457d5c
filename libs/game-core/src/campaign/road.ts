import { branchRandom, SeededDice, type Dice } from '../state/random.js';
import { hasOpenOption } from './choices.js';
import { isWon, returnFromFight } from './fights.js';
import type { Journey } from './journey.js';
import { copyProgress, type Progress } from './state.js';
import { stepOn } from './tasks.js';

const LUCKS = 2 ** 30;

/** Each place on the road has dice of its own, which nothing that the player does beforehand can steer. */
function diceHere({ state }: Journey): Dice {
  let place = 's';
  for (const { block, at, repeats } of state.cursors) place += `${block}.${at}.${repeats} `;
  return new SeededDice(branchRandom(state.dice, place));
}

/** Whether the task at hand waits for the player. A choice with no option open does not. */
function stopsHere(journey: Journey): boolean {
  const { state, cursor, task, scene } = journey;
  if (task?.kind === 'choice') {
    cursor.luck ||= scene.dice.roll(1, LUCKS);
    if (!hasOpenOption(journey)) {
      Object.assign(cursor, { luck: 0, taken: [] });
      return false;
    }
  } else if (task?.kind !== 'fight') return false;
  state.stage = task.kind === 'fight' ? 'beforeFight' : 'choice';
  return true;
}

/** A party that has fallen is judged only once the step that it fell in is over, which may yet raise it. */
function isPastHelp({ state, campaign, task }: Journey, fellAtDepth: number): boolean {
  if (task?.kind === 'fight' || task?.kind === 'choice') return true;
  return task !== undefined && campaign.firstTasks.has(task) && state.cursors.length <= fellAtDepth;
}

/** `fallen` never got up on this stretch of the road, while `felled` stood on it at first. */
type Arrival = 'stopped' | 'won' | 'fallen' | 'felled';

/** Goes along the road until there is a fight to begin or a choice to make, or it ends. */
function walk(journey: Journey): Arrival {
  const { state, scene } = journey;
  const ownDice = scene.dice;
  let hasStood = false;
  let fellAtDepth: number | undefined;
  scene.beginCommand();
  for (;;) {
    const stands = journey.leader !== undefined;
    hasStood ||= stands;
    fellAtDepth = stands ? undefined : (fellAtDepth ?? state.cursors.length);
    if (stands && state.cursors.length === 0) return 'won';
    if (!stands && (state.cursors.length === 0 || isPastHelp(journey, fellAtDepth!)))
      return hasStood ? 'felled' : 'fallen';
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
  if (arrival !== 'won') journey.state.lastStop = stop;
  journey.state.cursors = [];
  journey.end(arrival === 'won');
}

/** After a loss on the road. The steps get new dice, or the same pit would open again. */
export function turnBack(journey: Journey): void {
  const { state } = journey;
  journey.goBack(state.lastStop!);
  state.lastStop = undefined;
  state.dice = branchRandom(state.dice, 'r');
  journey.events?.push({ type: 'turnedBack', retries: state.retries });
  for (const text of state.story)
    journey.events?.push({ type: 'story', text: journey.campaign.texts[text]! });
  travel(journey);
}

/** Moves on if the fight under way has ended. After a loss the party stays as it entered, for a retry. */
export function afterFightCommand(journey: Journey): void {
  const { state, events } = journey;
  if (!state.fight!.outcome) return;
  if (!isWon(journey)) return journey.end(false);
  const [stop, told] = [copyProgress(state), events?.length];
  returnFromFight(journey);
  const arrival = walk(journey);
  if (arrival !== 'fallen') return arrive(journey, arrival, stop);
  // A win that leaves nobody to go on, as when a summon strikes the last blow, is this fight's loss.
  journey.goBack(stop);
  events?.splice(told!);
  journey.end(false);
}
