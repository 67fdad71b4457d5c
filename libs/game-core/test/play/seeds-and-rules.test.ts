import {
  compileRuleset,
  exportCharacter,
  Game,
  play,
  playCampaign,
  startCampaign,
  startGame,
  view,
  viewCampaign,
} from '../../src/index.js';

const rules = (more = {}, steps = [{ fight: 'field' }]) =>
  compileRuleset({
    format: 1,
    classes: { ...more, ox: { stats: { maxHealth: 'd1000000' } } },
    encounters: {
      field: { teams: { us: [{ id: 'a', class: 'ox' }], them: [{ id: 'b', class: 'ox' }] } },
    },
    campaigns: { trek: { party: [{ id: 'a', class: 'ox' }], steps } },
  }).ruleset;

it('gives a game with no seed a fresh one, which plays it again', () => {
  const [first, second] = [1, 2].map(() => new Game(rules(), { encounter: 'field' }));
  expect(first.seed).not.toBe(second.seed);
  expect(new Game(rules(), { encounter: 'field', seed: first.seed }).state).toEqual(first.state);
  expect(Game.restore(rules(), first.state).seed).toBe(first.seed);
  const [one, other] = [1, 2].map(() => startCampaign(rules(), { campaign: 'trek' }).state);
  expect(one.dice).not.toEqual(other.dice);
  expect(startCampaign(rules(), { campaign: 'trek', seed: one.seed }).state).toEqual(one);
});

it('never reads a state by other rules', () => {
  const { state: fight } = startGame(rules(), { encounter: 'field' });
  const { state: campaign } = startCampaign(rules(), { campaign: 'trek' });
  const other = rules({ toad: {} });
  for (const read of [
    () => view(other, fight),
    () => play(other, fight, { type: 'act', actor: 'a', action: 'wait' }),
    () => exportCharacter(other, fight, 'a'),
    () => viewCampaign(other, campaign),
    () =>
      playCampaign(rules({}, [{ text: 'Hello.' }, { fight: 'field' }]), campaign, {
        type: 'proceed',
      }),
  ])
    expect(read).toThrow('this state belongs to other rules');
});
