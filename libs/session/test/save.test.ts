import { compileRuleset, rulesets, startGame } from '@turnwright/game-core';
import { makeSave, makeSaveLine, parseSave, restoreSave, Session } from '../src/index.js';

const ruleset = rulesets.adventure;
const opening = startGame(ruleset, { encounter: 'lesson', seed: 'oak' });
if (!opening.ok) throw new Error('the lesson does not start');
const bots = opening.state.teams.map((team) => ({ team }));
const rules = JSON.stringify(ruleset.definition);
const header = { title: 'Leçon', seed: 'oak', team: 'heroes', bot: 'tactics', rules };

/** The text of a save with a line for each move, and the game as it stood at each. */
const lines = [makeSave({ ...header, ...opening })];
const session = new Session({ ruleset, seed: 'oak', bots }, opening, {
  save: (step) => lines.push(makeSaveLine(step as never)),
});
const stood = [0, 1, 2, 3].map((move) => {
  if (move > 0) session.playBot();
  return { ...header, state: session.state, events: session.events };
});

it('reads a document and its lines as the game after the last', () => {
  expect(parseSave(lines.join(''))).toEqual({ ok: true, save: stood[3] });
  expect(restoreSave(stood[3])).toMatchObject({ ok: true, state: session.state });
});

it.each([
  [{ team: 'bards' }, "unknown team 'bards'"],
  [{ bot: 'clever' }, "unknown bot 'clever'"],
  [{ bots: [{ team: 'monsters', bot: 'sly' }] }, "unknown bot 'sly'"],
])('does not go on from a save with %j', (change, problem) => {
  expect(restoreSave({ ...stood[3], ...change })).toEqual({
    ok: false,
    reason: expect.stringContaining(`this saved game is damaged (${problem}`),
  });
});

it("does not go on from a campaign's save whose bot has no seat", () => {
  const save = JSON.parse(Session.start(rulesets.quest, { encounter: 'quest' }).save());
  expect(restoreSave({ ...save, bots: [{ team: 'monsters' }] })).toMatchObject({
    reason: expect.stringContaining("damaged (unknown team 'monsters'"),
  });
});

it('loads a fight that was saved before it began', () => {
  const game = Session.start(ruleset);
  game.play({ type: 'add', class: 'warrior', team: 'red' });
  const loaded = Session.load(game.save());
  loaded.play({ type: 'add', class: 'wolf', team: 'blue' });
  expect(loaded.play({ type: 'start' }).ok).toBe(true);
});

it("refuses a patch that fails for one of the game's characters, as any other that does not fit", () => {
  const rules = (luck) =>
    compileRuleset({ format: 1, stats: { luck }, classes: { elf: {} } }).ruleset;
  const game = Session.start(rules(1));
  game.play({ type: 'add', class: 'elf', team: 'red', level: 7 });
  expect(game.patch(rules('1 / (level - 7)'))).toMatchObject({
    refusal: { code: 'RULES_DO_NOT_FIT', message: expect.stringContaining('stats.luck: ') },
  });
});

it('drops only a last line that was cut short', () => {
  for (let length = 0; length < lines[3].length - 1; length += 97) {
    const text = lines.slice(0, 3).join('') + lines[3].slice(0, length);
    expect(parseSave(text)).toEqual({ ok: true, save: stood[2] });
  }
  expect(parseSave(`${lines[0]}{"state\n${lines[2]}`)).toEqual({
    ok: false,
    reason: 'this saved game is damaged (line 2: expected a list of events)',
  });
});

it('will not append an undo, which would leave the undone events in the save', () => {
  const events = [{ type: 'undone', fromSequence: 1, toSequence: 2 }];
  expect(() => makeSaveLine({ state: session.state, events })).toThrow('makeSave');
});

describe('a save of people who share a screen', () => {
  const shared = { ...stood[3], friends: ['monsters'] };

  it('keeps their teams', () => {
    expect(parseSave(makeSave(shared))).toEqual({ ok: true, save: shared });
  });

  it('is refused if they are not teams of its game', () => {
    expect(parseSave(makeSave({ ...shared, friends: 'monsters' as never }))).toMatchObject({
      reason: expect.stringContaining('friends: expected a list of teams'),
    });
    expect(restoreSave({ ...shared, friends: ['bards'] })).toMatchObject({
      reason: expect.stringContaining("unknown team 'bards'"),
    });
  });
});

describe('the `save` option', () => {
  const rules = (damage) =>
    compileRuleset({
      format: 1,
      classes: { elf: { actions: ['jab'] } },
      actions: { jab: { effects: [{ damage }] } },
      encounters: {
        duel: { teams: { us: [{ class: 'elf' }], them: [{ id: 'foe', class: 'elf' }] } },
      },
    }).ruleset;

  function withSlot() {
    const slot = { text: '', wholes: 0, isFull: false };
    const game = Session.start(rules(1), {
      encounter: 'duel',
      save(_step, text) {
        const line = text.line();
        if (slot.isFull) {
          slot.text += line?.slice(0, 9) ?? '';
          throw new Error('the disk is full');
        }
        if (line === null) slot.wholes++;
        slot.text = line === null ? text.whole() : slot.text + line;
      },
    });
    const jab = () => {
      const [actor, target] = game.view.characters.map(({ id }) => id);
      expect(game.play({ type: 'act', actor, action: 'jab', target }).ok).toBe(true);
      game.playBots();
    };
    return { slot, game, jab };
  }

  it('holds the game through any mix of moves, undos and patches', () => {
    const { slot, game, jab } = withSlot();
    [...'mmummpmumpmm'].forEach((letter, index) => {
      if (letter === 'm') jab();
      else if (letter === 'u') game.undo();
      else game.patch(rules(index));
      expect(Session.load(slot.text).save()).toBe(game.save());
    });
    expect(slot.wholes).toBe(5);
  });

  it('gives the text of its own step, however late that is read', () => {
    const texts = [];
    const game = Session.start(rules(1), {
      encounter: 'duel',
      save: (_step, text) => texts.push(text),
    });
    game.play({ type: 'act', actor: 'elf', action: 'wait' });
    game.playBots();
    const stored = texts.map((text) => text.line() ?? text.whole());
    expect(stored).toHaveLength(2);
    expect(Session.load(stored.join('')).save()).toBe(game.save());
  });

  it('changes nothing when it throws, and then stores the whole', () => {
    const { slot, game, jab } = withSlot();
    jab();
    const before = game.save();
    slot.isFull = true;
    expect(jab).toThrow('the disk is full');
    expect(() => game.patch(rules(9))).toThrow('the disk is full');
    expect([game.save(), Session.load(slot.text).save(), game.undoDepth]).toEqual([
      before,
      before,
      1,
    ]);
    slot.isFull = false;
    jab();
    expect(Session.load(slot.text).save()).toBe(game.save());
  });
});
