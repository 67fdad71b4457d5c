import { Game } from '../../src/index.js';
import { scenario, types } from '../support/scenario.js';

it('is won by the only team with someone alive, and then refuses every move', () => {
  const fight = scenario('', { a: ['Rolf'], b: ['Snik'], c: ['Grub'] });
  fight.hit('Rolf', 'Snik', 100);
  expect(fight.outcome()).toBeNull();
  expect(fight.hit('Grub', 'Rolf', 100).at(-1)).toEqual({
    type: 'gameEnded',
    winner: 'c',
    round: 1,
  });
  expect(fight.refusal('Grub', 'wait').code).toBe('GAME_OVER');
  expect(fight.game.legalActions()).toEqual([]);
});

it('brings two healers to a draw after 100 rounds', () => {
  const fight = scenario('actions: { mend: { target: self, effects: [{ heal: 10 }] } }');
  while (!fight.outcome()) fight.act(fight.whoseTurn(), 'mend');
  expect(fight.last('gameEnded')).toEqual({ type: 'gameEnded', winner: null, round: 100 });
  expect(fight.all('acted')).toHaveLength(200);
});

it('gives the game to the first of `wins` that is true, before the last team standing', () => {
  const wins = { monsters: 'not alive(Snik)', heroes: 'Snik.health < 100' };
  const fight = scenario('', undefined, { wins });
  fight.hit('Rolf', 'Snik', 100);
  expect(fight.outcome()).toEqual({ winner: 'monsters' });
});

it('tests after each part of a turn', () => {
  const fight = scenario(
    'classes: { fighter: { triggers: { turnEnd: [{ heal: 50, to: enemies }] } } }',
    undefined,
    {
      wins: { heroes: 'Snik.health < 100' },
    },
  );
  expect(types(fight.hit('Rolf', 'Snik'))).toEqual(['acted', 'damaged', 'gameEnded']);
});

it('tests as a round begins', () => {
  const fight = scenario('', undefined, { wins: { monsters: 'game.round == 2' } });
  expect(types(fight.wait('Rolf', 'Snik')).slice(-2)).toEqual(['roundStarted', 'gameEnded']);
});

it('ends when a team concedes, or goes on without it among three', () => {
  const fight = scenario('', { a: ['Rolf'], b: ['Snik'], c: ['Grub'] });
  fight.game.concede('a');
  expect([fight.outcome(), fight.whoseTurn()]).toEqual([null, 'Snik']);
  fight.game.concede('c');
  expect(fight.outcome()).toEqual({ winner: 'b' });
});

it('lets a team that has conceded neither win nor concede again, after a restore too', () => {
  const wins = { a: 'game.round == 2' };
  const fight = scenario('', { a: ['Rolf'], b: ['Snik'], c: ['Grub'] }, { wins });
  fight.game.concede('a');
  const game = Game.restore(fight.game.ruleset, fight.game.state);
  expect(game.concede('a')).toMatchObject({ refusal: { code: 'CANNOT_ACT' } });
  for (const actor of ['Snik', 'Grub']) game.act({ actor, action: 'wait' });
  expect(game.view()).toMatchObject({ round: 2, outcome: null });
});

it('is never won by a team that conceded, whoever joins it', () => {
  const { game } = scenario('', { x: ['a'], y: ['b'], z: ['c'] });
  game.concede('x');
  game.add({ class: 'fighter', team: 'x' });
  game.concede('y');
  expect(game.view().outcome).toEqual({ winner: 'z' });
});
