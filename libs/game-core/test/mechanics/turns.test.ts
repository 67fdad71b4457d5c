import { PARTY, scenario, types } from '../support/scenario.js';

it('goes as listed when there is no initiative, and refuses a move out of turn', () => {
  const fight = scenario('', PARTY);
  expect(fight.game.view().order).toEqual(['Rolf', 'Una', 'Snik', 'Grub']);
  expect(fight.refusal('Una', 'wait')).toEqual({
    code: 'NOT_YOUR_TURN',
    message: "it is Rolf's turn",
  });
});

it('computes initiative each round, highest first, with ties as listed', () => {
  const fight = scenario('turns: { initiative: 0 - user.health }', PARTY);
  fight.hit('Rolf', 'Grub');
  fight.wait('Una', 'Snik', 'Grub');
  expect(fight.game.view()).toMatchObject({ round: 2, order: ['Grub', 'Rolf', 'Una', 'Snik'] });
});

it('fires `roundStart` before initiative, and starts `game.round` at 1', () => {
  const fight = scenario(
    `
    stats: { speed: 0 }
    turns: { initiative: user.speed }
    classes: { quick: { triggers: { roundStart: [{ set: { speed: game.round } }] } } }`,
    { heroes: ['Rolf'], monsters: [{ id: 'Snik', class: 'quick' }] },
  );
  expect([fight.whoseTurn(), fight.stat('Snik', 'speed')]).toEqual(['Snik', 1]);
});

it('runs both triggers of a skipped turn, and counts down after them', () => {
  const fight = scenario(`
    conditions:
      frozen: { duration: 1, skipsTurn: true, triggers: { turnStart: [{ damage: 1 }], turnEnd: [{ heal: 1 }] } }
    actions: { freeze: { effects: [{ apply: frozen }] } }`);
  expect(types(fight.act('Rolf', 'freeze', 'Snik')).slice(2, 7)).toEqual([
    'turnStarted',
    'damaged',
    'turnSkipped',
    'healed',
    'conditionEnded',
  ]);
});

it('passes over the fallen', () => {
  const fight = scenario('', PARTY);
  fight.hit('Rolf', 'Una', 100);
  expect(fight.game.view()).toMatchObject({ turn: 'Snik', order: ['Rolf', 'Snik', 'Grub'] });
});

describe('free turns', () => {
  const free = `
    turns: free
    conditions: { stunned: { duration: 1, skipsTurn: true } }
    actions:
      mend: { target: anyone, cooldown: 1, effects: [{ heal: 5 }] }
      bash: { effects: [{ apply: stunned }] }`;

  it('lets anyone, fallen or not, act, be hit and be healed, with no round and no winner', () => {
    const fight = scenario(free);
    fight.hit('Snik', 'Rolf', 100);
    fight.hit('Snik', 'Rolf');
    fight.hit('Rolf', 'Snik');
    fight.act('Rolf', 'mend', 'Rolf');
    expect(fight.health('Rolf', 'Snik')).toEqual([5, 90]);
    expect(fight.all('defeated')).toHaveLength(1);
    expect(fight.game.view()).toMatchObject({ round: 0, turn: null, outcome: null });
  });

  it("counts cooldowns and durations by a character's own moves", () => {
    const fight = scenario(free);
    fight.act('Rolf', 'mend', 'Rolf');
    expect(fight.refusal('Rolf', 'mend', 'Rolf').code).toBe('ON_COOLDOWN');
    fight.act('Rolf', 'bash', 'Snik');
    fight.act('Rolf', 'mend', 'Rolf');
    expect(fight.refusal('Snik', 'hit', 'Rolf').code).toBe('CANNOT_ACT');
    fight.wait('Snik');
    expect(fight.conditions('Snik')).toEqual([]);
  });
});
