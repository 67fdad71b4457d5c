import {
  isCombatant,
  MAX_HEALTH,
  reservesOf,
  timeOf,
  unlessFault,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { WAITING, type Bot, type BotContext, type Choice } from '../context.js';
import { healthOfSide, isHostile, PATIENCE, sideOf } from '../standing.js';
import { optionsOf } from './options.js';
import { findPlans } from './plans.js';
import { MOST_TARGETS, Rater } from './rating.js';
import { bestOpening } from './spending.js';
import { matchOf, type Rated } from './trying.js';
import { TypicalMoment } from './typical-moment.js';
import { HORIZON } from './typical-turns.js';

/** Tips a tie towards attacking, since a few trials can miss a small chance to hit. */
const EAGERNESS = 1e-6;
/** An action that takes less time than this is rated as if it took this. */
const QUICKEST = 0.1;
/** The pace below which a fight counts as stalled: the enemy's health gone in so many rounds, after a few of grace. */
const SLOWEST_WIN = 25;
const GRACE = 3;

export function rateChoices(scene: Scene, user: CharacterState, context: BotContext): Rated[] {
  const typical = new TypicalMoment(scene.ruleset, scene.state, user.team);
  const rater = new Rater(scene, user, context, typical);
  const ratings: Rated[] = [];
  for (const choice of optionsOf(scene, user, context)) {
    const action = choice.action!;
    const hasTrialParams =
      action.id === action.key && action !== scene.ruleset.actions[action.index];
    const rated = hasTrialParams ? unlessFault(() => rater.rate(choice), null) : rater.rate(choice);
    if (!rated) continue;
    // A quick blow can be struck more often.
    if (action.time && rated.value > 0)
      rated.value /= Math.max(QUICKEST, timeOf(scene, user, action));
    if (action.target === 'enemy') rated.value += EAGERNESS;
    ratings.push(rated);
  }
  const { state } = scene;
  const blow =
    bestOf(ratings, ({ choice, value }) => value > 0 && isHostile(state, user, choice))?.value ?? 0;
  const health = healthOfSide(state, user, -1);
  if (health < (HORIZON + 1) * blow) shortenSetUps(ratings, health / blow);
  const plans = findPlans(scene, user, context, typical);
  if (plans.size > 0) addPlans(user, ratings, plans, blow, health);
  return ratings;
}

/** Strengthening one's own side pays over the next few turns, and near its end a fight has fewer. */
function shortenSetUps(ratings: readonly Rated[], blowsLeft: number): void {
  if (!ratings.some(({ advances }) => advances)) return;
  const share = Math.max(0, blowsLeft - 1) / HORIZON;
  for (const rated of ratings) {
    const { target, endsTurn } = rated.choice.action!;
    if (target !== 'enemy' && endsTurn && !rated.advances && rated.value > 0) rated.value *= share;
  }
}

/** A plan is measured against plain blows, so it is worth the best of those and its gain. */
function addPlans(
  user: CharacterState,
  ratings: readonly Rated[],
  plans: ReadonlyMap<string, number>,
  blow: number,
  enemyHealth: number,
): void {
  // No plan gains more than two plain blows would leave.
  const left = enemyHealth - 2 * blow;
  for (const rated of ratings) {
    const { action, target } = rated.choice;
    const gain = Math.min(plans.get(action!.id) ?? 0, left);
    const isAsPlanned = action!.target !== 'ally' || !action!.aimed || target === user.index;
    if (gain <= 0 || !isAsPlanned) continue;
    rated.value = Math.max(rated.value, blow + gain * PATIENCE);
    rated.advances = true;
  }
}

/** Whether the user's side is doing too little harm ever to win, as when it stuns and never strikes. */
function isStalling({ state, ruleset }: Scene, user: CharacterState): boolean {
  if (state.round <= GRACE) return false;
  let most = 0;
  for (const other of state.characters)
    if (isCombatant(other) && sideOf(user, other) < 0) most += other.stats[MAX_HEALTH]!;
  const rounds = Math.min(SLOWEST_WIN, ruleset.turns.maxRounds / 2);
  return 1 - healthOfSide(state, user, -1) / most < (state.round - GRACE) / rounds;
}

function bestOf(ratings: readonly Rated[], counts: (rated: Rated) => boolean): Rated | undefined {
  let best: Rated | undefined;
  for (const rated of ratings)
    if (counts(rated) && !(best && best.value >= rated.value)) best = rated;
  return best;
}

const keepsTurn = ({ choice, value }: Rated): boolean =>
  !choice.action!.endsTurn && value > EAGERNESS;

function move(scene: Scene, user: CharacterState, context: BotContext): Choice {
  const ratings = rateChoices(scene, user, context);
  const best = ratings.some(keepsTurn)
    ? bestOpening(
        scene,
        user,
        ratings.filter(({ value }) => value > EAGERNESS),
      )
    : bestOf(ratings, ({ value }) => value > 0);
  if (best?.advances || best?.choice.action!.endsTurn === false || !isStalling(scene, user))
    return best?.choice ?? WAITING;
  return (bestOf(ratings, ({ advances }) => advances) ?? best)?.choice ?? WAITING;
}

/** The reserve who is the best match for the enemies on the field. */
function replace(scene: Scene, leaver: CharacterState, context: BotContext): CharacterState {
  const reserves = reservesOf(scene.state, leaver.team).slice(0, MOST_TARGETS);
  const matches = reserves.map(({ index }) => {
    const tried = context.imagine(scene, scene.state, context.dice);
    const { characters } = tried.state;
    characters[leaver.index]!.offField = 'reserve';
    characters[index]!.offField = undefined;
    return matchOf(tried, characters[index]!, context);
  });
  return reserves[matches.indexOf(Math.max(...matches))]!;
}

/** The best result one action ahead, or the start of a plan. */
export const greedyBot: Bot = { move, replace };
