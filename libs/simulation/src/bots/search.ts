import {
  branchRandom,
  forgetOthersChoices,
  SeededDice,
  takeTurn,
  type CharacterState,
  type Random,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { greedyBot, rateChoices } from './greedy/greedy.js';
import { BotContext, decide, targetOf, WAITING, type Bot, type Choice } from './context.js';
import { randomBot } from './random.js';
import { stakeOf, standing } from './standing.js';
import { classTactics } from './tactics.js';

/** Imagined actions for one decision. */
const BUDGET = 2_000;
const MOST_CANDIDATES = 8;
const ROLLOUT_ROUNDS = 12;
/** In a crowd, a rollout stops early so that the budget still buys a few for each candidate. */
const ROLLOUT_ACTIONS = 60;

/** A win counts for this share of everyone's health, and for less with each round that it takes. */
const WIN_SHARE = 0.25;
const HASTE = 0.95;

const rolloutBot = classTactics(randomBot);

interface Candidate {
  readonly choice: Choice;
  /** What it gains one action ahead. This steadies the choice while rollouts are few. */
  readonly estimate: number;
  total: number;
}

/** The tactics' choice, each action's best target, waiting, and then the next best of the rest. */
function shortlist(scene: Scene, user: CharacterState, context: BotContext): Candidate[] {
  const ratings = rateChoices(scene, user, context).sort((a, b) => b.value - a.value);
  const rated = ratings.map(({ choice }) => choice);
  const bestOfEach = rated.filter(
    (choice, i) => rated.findIndex(({ action }) => action!.id === choice.action!.id) === i,
  );
  const ranked = [
    ...rated.slice(0, 2),
    rolloutBot.move(scene, user, context),
    ...bestOfEach,
    WAITING,
    ...rated,
  ];
  const same = (a: Choice, b: Choice): boolean =>
    a.action?.id === b.action?.id &&
    a.target === b.target &&
    a.action?.values.join() === b.action?.values.join();
  const candidates: Candidate[] = [];
  for (const choice of ranked) {
    if (
      candidates.length < MOST_CANDIDATES &&
      !candidates.some((other) => same(other.choice, choice))
    )
      candidates.push({
        choice,
        total: 0,
        estimate: ratings.find((rating) => same(rating.choice, choice))?.value ?? 0,
      });
  }
  return candidates;
}

/** Plays a choice and what follows on the given luck. Returns how many actions that took. */
function rollOut(
  scene: Scene,
  user: CharacterState,
  context: BotContext,
  candidate: Candidate,
  luck: Random,
): number {
  const future = context.imagine(scene, scene.state, new SeededDice([...luck]));
  const { state } = future;
  forgetOthersChoices(state, [state.teams[user.team]!]);
  const players = new BotContext(branchRandom(luck, 'b'));
  const lastRound = state.round + ROLLOUT_ROUNDS;
  let actions = 0;
  for (
    let { choice } = candidate, actor = state.characters[user.index]!;
    ;
    choice = decide(rolloutBot, future, players)
  ) {
    takeTurn(future, actor, choice.action, targetOf(future, choice));
    if (++actions >= ROLLOUT_ACTIONS || state.outcome || state.round > lastRound) break;
    actor = state.characters[state.current]!;
  }
  const result = standing(state, user, stakeOf(scene.state) * WIN_SHARE);
  candidate.total += result * HASTE ** (state.round - scene.state.round) + candidate.estimate;
  context.work += actions;
  return actions;
}

/** Rollouts with successive halving: all candidates meet the same luck, and the worse half drops out. */
function search(scene: Scene, user: CharacterState, context: BotContext): Choice {
  let candidates = shortlist(scene, user, context);
  const perStage = BUDGET / Math.ceil(Math.log2(candidates.length));
  while (candidates.length > 1) {
    for (let spent = 0; spent < perStage;) {
      const luck = branchRandom(context.dice.random, String(context.dice.roll(1, 1000)));
      for (const candidate of candidates) spent += rollOut(scene, user, context, candidate, luck);
    }
    candidates = candidates
      .sort((a, b) => b.total - a.total)
      .slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]!.choice;
}

export const searchBot: Bot = { move: search, replace: greedyBot.replace };
