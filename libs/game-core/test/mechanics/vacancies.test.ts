import { play, restoreState, view } from '../../src/index.js';
import { scenario, types, WAYS } from '../support/scenario.js';

const ACTIONS = `
  actions:
    retreat: { target: reserve, effects: [{ swap: true }] }
    run: { target: self, effects: [{ flee: user }] }
    blast: { effects: [{ damage: 100 }, { damage: 100, to: user }] }`;
const FOUR = { heroes: ['Rolf', 'Una', 'Kit', 'Pip'], monsters: ['Snik'] };
const fightWith = (turns, teams = FOUR, more = '', encounter = {}) =>
  scenario(`\n  turns: { ${turns} }${ACTIONS}${more}`, teams, encounter);
const stored = (fight) => JSON.parse(JSON.stringify(fight.game.state));

it.each(WAYS)('replaces one who falls in the opening, under %s', (way) => {
  const events = [{ at: 'battleStart', effects: [{ damage: 100, to: 'Rolf' }] }];
  const fight = fightWith(`active: 1, ${way}`, FOUR, '', { events });
  const { ruleset } = fight.game;
  expect(view(ruleset, restoreState(ruleset, stored(fight))).replacing).toBe(true);
  expect(fight.game.play({ type: 'start' }).refusal.code).toBe('ALREADY_STARTED');
  fight.act('Rolf', 'sendIn', 'Kit');
  expect([fight.round(), fight.whoseTurn()]).toEqual([1, 'Kit']);
});

it('replaces one who falls once all have chosen, before any move is played', () => {
  const events = [{ at: 'allChosen', once: true, effects: [{ damage: 100, to: 'Rolf' }] }];
  const teams = { monsters: ['Snik'], heroes: FOUR.heroes };
  const fight = fightWith('active: 1, choose: first', teams, '', { events });
  fight.hit('Snik', 'Rolf');
  fight.wait('Rolf');
  fight.act('Rolf', 'sendIn', 'Kit');
  expect([fight.health('Kit'), fight.round()]).toEqual([90, 2]);
});

it.each(WAYS)('lets nobody flee who is put to sleep first, under %s', (way) => {
  const more = `
    lull: { effects: [{ apply: asleep }] }
  conditions: { asleep: { skipsTurn: true, duration: 1 } }`;
  const fight = fightWith(way, { heroes: ['Rolf'], monsters: ['Snik'] }, more);
  fight.act('Rolf', 'lull', 'Snik');
  fight.attempt('Snik', 'run');
  expect([fight.all('fled'), fight.whoseTurn()]).toEqual([[], 'Rolf']);
});

it('asks about the one who has just fled, and not one who was replaced before', () => {
  const fight = fightWith('active: 2', { ...FOUR, heroes: [...FOUR.heroes, 'Ash'] });
  fight.wait('Rolf');
  fight.act('Una', 'run');
  fight.act('Una', 'sendIn', 'Kit');
  fight.wait('Snik');
  fight.act('Rolf', 'run');
  expect(fight.last('replacing').character).toBe('Rolf');
});

it.each([
  ['run', undefined],
  ['retreat', 'Una'],
])('lets no condition run out on one who has left by %s', (action, target) => {
  const doom =
    '\n  conditions: { doom: { duration: 1, triggers: { ended: [{ damage: 999, to: user }] } } }';
  const teams = { heroes: [{ id: 'Rolf', conditions: ['doom'] }, 'Una'], monsters: ['Snik'] };
  const fight = fightWith('active: 1', teams, doom);
  fight.act('Rolf', action, target);
  expect(fight.health('Rolf')).toBe(100);
});

it('shows neither team the reserve that the other picks', () => {
  const teams = { heroes: ['Rolf', 'Una', 'Kit'], monsters: ['Snik', 'Grub', 'Mog'] };
  const fight = fightWith('active: 1', teams);
  fight.act('Rolf', 'blast', 'Snik');
  expect(types(fight.act('Rolf', 'sendIn', 'Kit'))).toEqual(['replacing']);
  expect(fight.who('Kit').position).toBe('reserve');
  fight.act('Snik', 'sendIn', 'Mog');
  expect(fight.all('swapped').map(({ target }) => target)).toEqual(['Kit', 'Mog']);
});

it('loses the second of two swaps with one reserve', () => {
  const fight = fightWith('active: 2, choose: first', { ...FOUR, heroes: ['Rolf', 'Una', 'Kit'] });
  fight.act('Rolf', 'retreat', 'Kit');
  fight.act('Una', 'retreat', 'Kit');
  fight.wait('Snik');
  expect(fight.last('choiceLost')).toMatchObject({ character: 'Una', reason: 'NO_TARGET' });
});

it('does not swap back one who has just left, though the round was broken off', () => {
  const fight = fightWith('active: 2, choose: first, initiative: user.level', {
    heroes: [{ id: 'Rolf', level: 3 }, 'Una', 'Kit'],
    monsters: [{ id: 'Snik', level: 2 }, 'Grub', 'Mog', 'Nob'],
  });
  fight.act('Rolf', 'retreat', 'Kit');
  fight.act('Una', 'retreat', 'Kit');
  fight.act('Snik', 'run');
  fight.wait('Grub');
  fight.act('Snik', 'sendIn', 'Mog');
  expect(fight.last('choiceLost')).toMatchObject({ character: 'Una', reason: 'NO_TARGET' });
});

describe('a latecomer', () => {
  const guard = { id: 'Guard', arrives: 'later' };
  const entering = (at, test = true) => ({
    events: [{ at, if: test, effects: [{ enter: 'Guard' }] }],
  });

  it('takes no reserve’s place', () => {
    const teams = { heroes: ['Rolf'], monsters: ['Snik', 'Grub', guard] };
    const fight = fightWith('active: 1', teams, '', entering('battleStart'));
    fight.hit('Rolf', 'Snik', 100);
    expect(fight.who('Grub').position).toBe('field');
  });

  it('is named in no refusal', () => {
    const fight = fightWith('', { heroes: ['Rolf'], monsters: ['Snik', guard] });
    expect(fight.refusal('Rolf', 'hit', 'zzz').message).not.toContain('Guard');
    expect(fight.refusal('Rolf', 'hit', 'Guard').code).toBe('UNKNOWN_CHARACTER');
    expect(() => fight.who('Guard')).toThrow('unknown character');
  });

  it('wears nothing that its team could count or lose', () => {
    const more = `
    rob: { effects: [{ give: { ring: -1 } }] }
    boast: { target: self, effects: [{ say: "{{ carried('ring') }}" }] }
  gear: { ring: {} }`;
    const teams = { monsters: ['Snik', { ...guard, gear: ['ring'] }], heroes: ['Rolf'] };
    const fight = fightWith('', teams, more);
    fight.act('Snik', 'boast');
    fight.act('Rolf', 'rob', 'Snik');
    expect([fight.last('said').words, fight.all('unequipped')]).toEqual(['0', []]);
  });

  it('stays away once its team has conceded', () => {
    const teams = { heroes: ['Rolf'], monsters: ['Snik', guard], beasts: ['Wolf'] };
    const fight = fightWith('', teams, '', entering('turnEnd'));
    fight.game.play({ type: 'concede', team: 'monsters' });
    fight.wait('Rolf');
    expect(fight.all('arrived')).toEqual([]);
  });
});

describe('after a patch', () => {
  const cry = (below, words) => ({
    at: 'turnEnd',
    if: `Snik.health < ${below}`,
    once: true,
    effects: [{ say: words }],
  });
  const saidUnder = (events) => {
    const before = fightWith('', FOUR, '', { events: [cry(95, 'Ouch')] });
    before.hit('Rolf', 'Snik');
    const { ruleset } = fightWith('', FOUR, '', { events }).game;
    const result = play(ruleset, restoreState(ruleset, stored(before)), {
      type: 'act',
      actor: 'Una',
      action: 'wait',
    });
    return result.events.filter(({ type }) => type === 'said').map(({ words }) => words);
  };

  it('an event that has run is known by its test or by its effects', () => {
    expect(saidUnder([cry(96, 'Ouch')])).toEqual([]);
    expect(saidUnder([cry(95, 'Argh')])).toEqual([]);
    expect(saidUnder([cry(95, 'New'), cry(95, 'Ouch')])).toEqual(['New']);
  });

  it('a fight with reserves needs rules that have them', () => {
    const { ruleset } = scenario('', FOUR).game;
    const state = stored(scenario('turns: { active: 1 }', FOUR));
    expect(() => restoreState(ruleset, state)).toThrow('turns.active');
  });
});
