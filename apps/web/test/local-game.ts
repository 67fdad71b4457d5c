import { describeRuleset, play, rulesets, startGame, view } from '@turnwright/game-core';
import { narrate } from '@turnwright/protocols';
import { playBot } from '@turnwright/session';
import { QUICK_ODDS } from '@turnwright/session/internal/hosts';
import { chooseMove, odds } from '@turnwright/simulation';
import { shallowReactive } from 'vue';
import { createLocalHost } from '../src/host/local/local-host.js';

/** A real game in memory, as the props of a battle. The bots play every team but `teams`. */
export function localGame(options, { ruleset = rulesets.adventure, teams = ['heroes'] } = {}) {
  let state;
  const props = shallowReactive({
    view: null,
    events: [],
    labels: describeRuleset(ruleset),
    teams,
    odds: (move) => odds(ruleset, state, move, QUICK_ODDS).odds ?? null,
    send: jest.fn((move) => {
      take(play(ruleset, state, { type: 'act', ...move }));
      reply();
    }),
  });
  const suggest = () => chooseMove(ruleset, state, { seed: 1 }).move;

  function take(result) {
    if (!result.ok) throw new Error((result.refusal ?? result.fault).message);
    state = result.state;
    props.view = view(ruleset, state, { teams });
    props.events = [
      ...props.events,
      ...result.events.map((event) => ({ ...event, text: narrate(event) })),
    ];
  }

  function reply() {
    const toAct = () => props.view.characters.find(({ id }) => id === props.view.turn);
    while (toAct() && !teams.includes(toAct().team))
      take(play(ruleset, state, { type: 'act', ...suggest() }));
  }

  take(startGame(ruleset, options));
  reply();
  const concede = (team) => take(play(ruleset, state, { type: 'concede', team }));
  return { props, suggest, concede };
}

/** A local host whose bots never pause for the page, so that no timer has a say in a test. */
export const localHost = (ruleset, options = {}) =>
  createLocalHost({
    key: 'own',
    ruleset,
    newSeed: () => '1',
    playBot: async (table, state) => playBot(table, state),
    ...options,
  });
