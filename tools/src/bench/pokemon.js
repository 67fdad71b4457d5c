// One against one with two plain moves, in @pkmn/sim and as rules of ours.
import { compileRuleset } from '@turnwright/game-core';
import { simulate } from '@turnwright/simulation';
import { interleaved, rounded } from './measure.js';
import { peerRequire } from './peers.js';

const LEVEL = 50;
/** Neither shares a type with a move, or resists it. */
const SPECIES = ['Machop', 'Mankey'];
const MOVES = { pound: { power: 40, accuracy: 1 }, slam: { power: 80, accuracy: 0.75 } };

/** @param {{ hp: number, atk: number, def: number, spe: number }[]} stats */
function ourRules(stats) {
  const [first, second] = stats.map(({ hp, atk, def, spe }) => [
    { class: 'monster', id: `m${spe}`, stats: { maxHealth: hp, atk, def, spe } },
  ]);
  const actions = Object.entries(MOVES).map(([key, { power, accuracy }]) => [
    key,
    { hit: `chance(${accuracy})`, effects: [{ damage: power, critical: 'chance(1 / 24)' }] },
  ]);
  const result = compileRuleset({
    format: 1,
    stats: { atk: 1, def: 1, spe: 1 },
    turns: { choose: 'first', initiative: 'user.spe' },
    damage: [
      { base: `floor(floor(${(2 * LEVEL) / 5 + 2} * amount * user.atk / target.def) / 50) + 2` },
      { critical: 'if(critical, floor(amount * 1.5), amount)' },
      { luck: 'floor(amount * between(85, 100) / 100)' },
    ],
    classes: { monster: { actions: Object.keys(MOVES) } },
    actions: Object.fromEntries(actions),
    encounters: { duel: { teams: { first, second } } },
  });
  if (!result.ok) throw new Error(JSON.stringify(result.problems));
  return result.ruleset;
}

export async function benchPokemon() {
  const { Battle } = peerRequire('pkmn', ['@pkmn/sim@0.10.11'])('@pkmn/sim');
  const begin = () => {
    const [p1, p2] = SPECIES.map((species) => ({
      name: species,
      team: [{ species, level: LEVEL, ability: 'Run Away', moves: Object.keys(MOVES) }],
    }));
    const battle = new Battle({ formatid: 'gen9customgame', p1, p2 });
    battle.makeChoices('default', 'default');
    return battle;
  };
  const rules = ourRules(
    begin().sides.map(
      (/** @type {{ pokemon: { baseStoredStats: never }[] }} */ side) =>
        side.pokemon[0]?.baseStoredStats,
    ),
  );
  const [theirs, ours] = [
    { battles: 0, wins: 0 },
    { battles: 0, wins: 0 },
  ];
  const anyMove = () => `move ${Math.random() < 0.5 ? 1 : 2}`;
  const [peerRate = NaN, ourRate = NaN] = interleaved(
    [
      () => {
        for (let i = 0; i < 20; i++) {
          const battle = begin();
          while (!battle.ended) battle.makeChoices(anyMove(), anyMove());
          theirs.wins += Number(battle.winner === SPECIES[0]);
        }
        theirs.battles += 20;
        return 20;
      },
      () => {
        const { battles, teams } = simulate(rules, {
          encounter: 'duel',
          bot: 'random',
          battles: 2000,
          seed: ours.battles,
        });
        ours.wins += teams.first?.wins ?? NaN;
        ours.battles += battles;
        return battles;
      },
    ],
    12,
  );
  const [a, b] = [theirs.wins / theirs.battles, ours.wins / ours.battles];
  const luck = Math.sqrt(b * (1 - b) * (1 / theirs.battles + 1 / ours.battles));
  console.log(`\n${SPECIES.join(' against ')}, with moves drawn evenly`);
  console.table({
    '@pkmn/sim': {
      battles: theirs.battles,
      'win rate': rounded(a),
      'a CPU-second': rounded(peerRate),
    },
    simulate: {
      battles: ours.battles,
      'win rate': rounded(b),
      'a CPU-second': rounded(ourRate),
      ratio: rounded(ourRate / peerRate),
    },
  });
  if (Math.abs(a - b) > 3 * luck)
    throw new Error('the win rates differ, so the two do not play the same fight');
}
