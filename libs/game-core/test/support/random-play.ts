import { describeRuleset, legalActions, play, startGame } from '../../src/index.js';
import { nextFraction, seedRandom } from '../../src/state/random.js';

/** Each way to open a game: the encounters, or else one of each class. */
export function openings(ruleset) {
  const { encounters, classes } = describeRuleset(ruleset);
  if (encounters.length > 0) return encounters.map(({ key }) => ({ encounter: key }));
  return [{ teams: classes.map(({ key }) => ({ team: key, members: [{ class: key }] })) }];
}

/** Plays evenly among the legal moves, and yields each result with the command and state before it. */
export function* playAtRandom(ruleset, options, mostMoves) {
  const random = seedRandom(`moves ${options.seed}`);
  let result = startGame(ruleset, options);
  yield { result };
  for (let move = 0; move < mostMoves && result.ok && !result.state.outcome; move++) {
    const before = result.state;
    const moves = legalActions(ruleset, before);
    if (moves.length === 0) return;
    const command = { type: 'act', ...moves[Math.floor(nextFraction(random) * moves.length)] };
    result = play(ruleset, before, command);
    yield { before, command, result };
  }
}
