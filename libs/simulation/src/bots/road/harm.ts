// What a character does in a turn, as a mean over trials.
import {
  cloneState,
  isCombatant,
  manaOf,
  NONE,
  poolValue,
  priceInScratch,
  revertState,
  Scene,
  seedRandom,
  useAction,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';
import { BotContext, targetOf, type Choice } from '../context.js';
import { idle } from '../idle.js';
import { SpreadDice, TRIALS } from '../spread-dice.js';
import { HealthBalance, isHostile } from '../standing.js';

/** The length of a usual fight, over which mana and uses are spread. */
const TURNS = 5;
/** Rounds of trials, which together tell a chance to within a few points. */
const SHIFTS = 6;
const MOST_FOES = 4;

export function mean(sample: (dice: SpreadDice) => number): number {
  let sum = 0;
  for (let shift = 0; shift < SHIFTS; shift++) {
    const dice = new SpreadDice((shift + 0.5) / SHIFTS / TRIALS);
    for (let trial = 0; trial < TRIALS; trial++) {
      sum += sample(dice.begin(trial));
      if (shift + trial === 0 && dice.draws === 0) return sum;
    }
  }
  return sum / SHIFTS / TRIALS;
}

function balanceOf(
  { ruleset, state }: Scene,
  { index }: CharacterState,
  play: (scene: Scene, who: CharacterState) => void,
): number {
  const scene = new Scene(ruleset, cloneState(state));
  const balance = (scene.meter = new HealthBalance(state.characters[index]!));
  return mean((dice) => {
    revertState(scene.state, state);
    scene.beginCommand();
    [scene.dice, balance.total] = [dice, 0];
    play(scene, scene.state.characters[index]!);
    return balance.total;
  });
}

/** The health that a character's own triggers give its side in a turn. */
export const upkeepOf = (scene: Scene, bearer: CharacterState): number =>
  balanceOf(scene, bearer, idle);

/** An action, and a turn of whatever it has left on others, such as a poison. */
function playOut(scene: Scene, user: CharacterState, choice: Choice): void {
  const had = scene.state.characters.map(({ held }) => held);
  useAction(scene, user, choice.action!, targetOf(scene, choice));
  had.forEach((held, i) => {
    const other = scene.state.characters[i]!;
    if (other !== user && other.held !== held) idle(scene, other);
  });
}

/** How often in a usual fight a rested user can pay for an action. */
function timesOf(scene: Scene, user: CharacterState, { action }: Choice): number {
  const frame = priceInScratch(scene, user, action!);
  const { pools } = scene.ruleset;
  return Math.min(
    TURNS /
      (1 +
        Math.max(
          0,
          mean((dice) => ((scene.dice = dice), action!.cooldown?.(frame) ?? 0)),
        )),
    action!.uses?.(frame) ?? TURNS,
    frame.cost > 0 ? manaOf(user) / frame.cost : TURNS,
    ...action!.spends.map(({ pool, amount }) =>
      amount(frame) > 0 ? poolValue(scene.state, user, pools[pool]!) / amount(frame) : TURNS,
    ),
  );
}

/** The mean of a character's turns, when it plays its best actions as often as it can. Each is tried on one target. */
export function harmOf(
  scene: Scene,
  user: CharacterState,
  counts: (choice: Choice) => boolean,
): number {
  const tried = new BotContext(seedRandom(0))
    .choices(scene, user)
    .filter(counts)
    .filter(({ action }, i, all) => action !== all[i - 1]?.action)
    .map((choice) => ({
      harm: balanceOf(scene, user, (copy, who) => playOut(copy, who, choice)),
      times: timesOf(scene, user, choice),
    }))
    .sort((a, b) => b.harm - a.harm);
  let [left, sum] = [TURNS, 0];
  for (const { harm, times } of tried) {
    sum += Math.max(0, harm) * Math.min(times, left);
    left -= Math.min(times, left);
  }
  return sum / TURNS;
}

/** What one of the foes does to the hero in a turn, on average. Of several alike, one is tried. */
export function threatTo(scene: Scene, hero: CharacterState): number {
  const { state } = scene;
  const foes = state.characters
    .filter((other) => other.team !== hero.team && isCombatant(other))
    .slice(0, MOST_FOES);
  const harms = new Map<string, number>();
  const harmBy = (foe: CharacterState): number => {
    const kind = `${foe.origin} ${foe.stats} ${foe.actions}`;
    const isAimed = (choice: Choice): boolean =>
      choice.target === hero.index || (choice.target === NONE && isHostile(state, foe, choice));
    if (!harms.has(kind)) harms.set(kind, harmOf(scene, foe, isAimed));
    return harms.get(kind)!;
  };
  return foes.reduce((sum, foe) => sum + harmBy(foe) / foes.length, 0);
}
