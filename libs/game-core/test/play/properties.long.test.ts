import fc from 'fast-check';
import { check, legalActions, play, restoreState, startGame, view } from '../../src/index.js';
import { MoveList, Scene } from '../../src/internal/engine.js';
import { rulesetToYaml } from '../../src/loading/index.js';
import { openings, playAtRandom } from '../support/random-play.js';
import { everyRuleset, load } from '../support/rules.js';

const json = JSON.stringify;

describe.each(everyRuleset())('%s', (_, ruleset) => {
  const mostMoves = ruleset.turns.isFight ? Infinity : 60;

  /** Holds for games from every opening, each under `numRuns` seeds. */
  function forGames(numRuns, holds) {
    for (const opening of openings(ruleset)) {
      const property = fc.property(fc.nat(), (seed) => {
        const options = { ...opening, seed };
        holds([...playAtRandom(ruleset, options, mostMoves)], options);
      });
      fc.assert(property, { seed: 7, numRuns, endOnFailure: true });
    }
  }

  it('ends if it has turns, with no fault, and keeps health and mana in range', () => {
    forGames(5, (steps) => {
      expect(steps.filter(({ result }) => !result.ok)).toEqual([]);
      const outOfRange = steps
        .flatMap(({ result }) => view(ruleset, result.state).characters)
        .filter(
          (c) => !(c.health >= 0 && c.health <= c.maxHealth && c.mana >= 0 && c.mana <= c.maxMana),
        );
      expect(outOfRange).toEqual([]);
      expect(steps.at(-1).result.state.outcome !== null).toBe(ruleset.turns.isFight);
    });
  });

  it('plays the same from its printed rules, with the state stored and restored after every move', () => {
    const printed = load(rulesetToYaml(ruleset));
    expect(json(printed.definition)).toBe(json(ruleset.definition));
    forGames(3, (steps, options) => {
      let twin;
      for (const { command, result } of steps) {
        twin = command
          ? play(printed, restoreState(printed, JSON.parse(json(twin.state))), command)
          : startGame(printed, options);
        expect(json(twin.events)).toBe(json(result.events));
        expect(twin.state).toEqual(result.state);
      }
    });
  });

  it('accepts every listed move, and refuses every other without a change', () => {
    const actions = [...new Set(ruleset.actions.map(({ id }) => id)), 'wait', 'sendIn'];
    forGames(1, (steps) => {
      for (const {
        result: { state },
      } of steps.filter((_, i) => i % 5 === 0)) {
        const before = json(state);
        const { characters, actions: shown } = view(ruleset, state);
        const ids = characters.map(({ id }) => id);
        // An action on oneself may also name its user.
        const onSelf = (move) =>
          move.target === move.actor &&
          shown.some((a) => a.id === move.action && a.target === 'self');
        const accepted = ids
          .flatMap((actor) =>
            actions.flatMap((action) =>
              [undefined, ...ids].map((target) => ({ actor, action, target })),
            ),
          )
          .filter(
            (move) => !onSelf(move) && check(ruleset, state, { type: 'act', ...move }) === null,
          );
        const listed = legalActions(ruleset, state);
        expect(accepted.map((move) => json(move)).sort()).toEqual(
          listed.map((move) => json(move)).sort(),
        );
        expect(listed.filter((move) => !play(ruleset, state, { type: 'act', ...move }).ok)).toEqual(
          [],
        );
        expect(json(state)).toBe(before);
      }
    });
  });

  it('gives bots the same moves as players', () => {
    forGames(1, (steps) => {
      for (const { before, command } of steps.slice(1)) {
        if (before.replacing) continue;
        const user = before.characters.find(({ id }) => id === command.actor);
        const { count, actions, targets } = new MoveList(true).fill(
          new Scene(ruleset, before),
          user,
        );
        const moves = actions.slice(0, count).map(({ id }, i) => ({
          actor: user.id,
          action: id,
          target: before.characters[targets[i]]?.id,
        }));
        expect(moves).toEqual(
          legalActions(ruleset, before).filter(
            ({ actor, action }) => actor === user.id && action !== 'wait',
          ),
        );
      }
    });
  });
});
