import { restoreCampaign, restoreRuleset, startCampaign } from '../../src/index.js';
import { compiled, Trek } from './trek.js';

const RULES = 'variables: { laps: 0 }';
const trekOf = (steps, more = '') => new Trek(`{ steps: ${steps}, ${more} }`, {}, RULES);
const road = (trek) => trek.view.road.map(({ name, status }) => `${name} ${status}`);
const lose = (trek) => {
  trek.send('proceed');
  trek.send('concede', { team: 'party' });
};

it('fills a text as it is told, and keeps it so', () => {
  const trek = trekOf(
    `[{ name: Dawn, speaker: una, text: '{{ una }} has {{ una.gold / 3 }}.', effects: [{ gain: { gold: 9 } }] },
    { speaker: A crow, text: Caw., fight: alley }]`,
    'party: [{ id: una, name: Una, class: hero }]',
  );
  trek.state = restoreCampaign(trek.ruleset, JSON.parse(JSON.stringify(trek.state)));
  expect(trek.view.passages).toEqual([
    { text: 'Una has 1.67.', title: 'Dawn', speaker: 'Una', speakerId: 'una' },
    { text: 'Caw.', speaker: 'A crow' },
  ]);
});

it('refuses braces that hold no formula, but shows them in rules that were stored so', () => {
  const [problem] = compiled("steps: [{ text: 'a {{ wink }}' }]").problems;
  expect(problem).toMatchObject({ code: 'BRACES_IN_TEXT', path: 'campaigns.trek.steps.0.text' });
  const { definition } = compiled('steps: [{ text: here }]').ruleset;
  const { ruleset } = restoreRuleset(
    JSON.parse(JSON.stringify(definition).replace('here', 'a {{ wink }}')),
  );
  expect(startCampaign(ruleset, { campaign: 'trek' }).events).toContainEqual({
    type: 'story',
    text: 'a {{ wink }}',
  });
});

it('goes round a hub past the limit on steps, with new dice and a road as short as the map', () => {
  const trek = trekOf(`[{ id: hub, text: '{{ d1000 }}', choose: [{ name: Well }] },
    { name: Well, choose: [{ name: Back, steps: [{ repeat: 2000, steps: [] }, { goto: hub }] }, { name: On }] }, { fight: alley }]`);
  const rolls = new Set();
  for (let i = 0; i < 12; i++) {
    rolls.add(trek.view.story[0]);
    trek.send('choose', { option: 0 });
  }
  expect(rolls.size).toBeGreaterThan(4);
  expect(road(trek)).toEqual(['Hub current', 'Well ahead', 'Alley possible']);
});

it('keeps the count of a `repeat` that a `goto` stays inside', () => {
  const trek = trekOf(
    `[{ repeat: 3, steps: [{ goto: count }, { end: lost }, { id: count, remember: { laps: story.laps + 1 } }] }, { text: '{{ story.laps }}' }]`,
  );
  expect(trek.view).toMatchObject({ stage: 'won', story: ['3'] });
});

it('calls a loop with no stop a fault', () => {
  const { ruleset } = compiled('steps: [{ id: top, goto: top }]');
  expect(startCampaign(ruleset, { campaign: 'trek' }).fault.message).toContain(
    'give a `goto` an `if`',
  );
});

it('ends for good', () => {
  const trek = trekOf('[{ name: Exile, text: Farewell., end: lost }, { fight: alley }]');
  expect(trek.view).toMatchObject({
    ending: 'Exile',
    loss: 'story',
    canRetry: false,
    story: ['Farewell.'],
    road: [],
  });
});

it('runs `ifLost` in place of losing and of the rest of the step', () => {
  const steps = '[{ fight: alley, experience: 50, ifLost: [{ text: Caught. }] }, { fight: alley }]';
  const [lost, won] = [trekOf(steps), trekOf(steps)];
  lose(lost);
  won.fight();
  expect(lost.view).toMatchObject({
    stage: 'beforeFight',
    story: ['Caught.'],
    fightsWon: 0,
    party: [{ experience: 0 }],
  });
  expect(won.view).toMatchObject({
    stage: 'beforeFight',
    story: [],
    fightsWon: 1,
    party: [{ experience: 50 }],
  });
});

it.each([
  ['[{ text: Dark. }, { goto: inn }]', 'beforeFight'],
  ['[{ text: Dark. }]', 'lost'],
])('gives a fallen party until its next stop to get up, after %s', (ifLost, stage) => {
  const trek = trekOf(
    `[{ fight: alley, ifLost: ${ifLost} }, { fight: alley }, { id: inn, effects: [{ revive: 5 }] }, { fight: alley }]`,
    'party: [{ id: una, class: hero, health: 1 }]',
  );
  trek.fight();
  expect(trek.view).toMatchObject({ stage, story: ['Dark.'], canRetry: stage === 'lost' });
});

it('gives back a member as she left, through a save too', () => {
  const trek = trekOf(
    `[{ experience: 150, effects: [{ damage: 7 }, { apply: cursed }] }, { leave: [una] }, { fight: alley, experience: 500 },
    { join: [{ id: una, class: hero }] }]`,
    'party: [{ id: una, class: hero, gear: [axe] }, { id: bo, class: hero }]',
  );
  expect(trek.view.party.map(({ id, conditions }) => [id, conditions[0].source])).toEqual([
    ['bo', 'bo'],
  ]);
  trek.state = restoreCampaign(trek.ruleset, JSON.parse(JSON.stringify(trek.state)));
  trek.fight('bo');
  expect(trek.who('una')).toMatchObject({
    level: 2,
    experience: 50,
    health: 103,
    gear: [{ key: 'axe' }],
    conditions: [{ key: 'cursed', source: 'una' }],
  });
});

it.each([
  ['{ id: top }, { goto: tip }', "Did you mean 'top'"],
  ['{ id: a }, { id: a }, { goto: a }', "several steps have the id 'a'"],
  ['{ id: a, goto: a, end: won }', 'cannot both `end` and go on'],
  ['{ ifLost: [] }', '`ifLost` goes with `fight`'],
  ['{ speaker: una }', '`speaker` goes with `text`'],
  ['{ leave: [uma] }', "Did you mean 'una'"],
])('refuses %s', (steps, message) => {
  expect(compiled(`steps: [${steps}]`).problems[0].message).toContain(message);
});
