import { rulesets, startGame } from '@turnwright/game-core';
import { playBot, Session, startAny, UNDO_DEPTH } from '../src/index.js';

function open(options = {}, encounter = 'dragon') {
  const ruleset = rulesets.adventure;
  const opening = startGame(ruleset, { encounter, seed: 'oak' });
  const bots = [{ team: opening.state.teams[1] }];
  const session = new Session({ ruleset, seed: 'oak', bots }, opening, options);
  reply(session);
  return session;
}
function reply(session) {
  while (session.isBotsTurn) expect(session.playBot()).toMatchObject({ ok: true, byBot: true });
}
const wait = (session) => session.play({ type: 'act', actor: session.view.turn, action: 'wait' });
const snapshot = ({ state, events, undoDepth }) => ({ state, events, undoDepth });

it("plays the bots' team and never the person's, to the end", () => {
  const steps = [];
  const session = open({ save: (step) => steps.push(step) });
  expect(session.playBot().refusal.code).toBe('NOT_YOUR_TURN');
  while (!session.view.outcome) {
    expect(wait(session).ok).toBe(true);
    reply(session);
  }
  const teamOf = (id) => session.view.characters.find((one) => one.id === id).team;
  const movers = steps.map(({ byBot, command }) => `${byBot} ${teamOf(command.actor)}`);
  expect(new Set(movers)).toEqual(new Set(['false heroes', 'true monsters']));
});

it('undoes a command with its replies, through any mix of moves and undos', () => {
  const session = open();
  const earlier = [];
  for (const letter of 'mmummmmuumuummmmmmuuuuuuu') {
    if (letter === 'm') {
      earlier.push(snapshot(session));
      wait(session);
      reply(session);
    } else {
      expect(session.undo().events).toEqual([session.history.at(-1)]);
      expect(snapshot(session)).toEqual(earlier.pop());
    }
  }
  expect(session.undoDepth).toBe(earlier.length);
});

it('undoes no further back than its depth, and never a refusal', () => {
  const ruleset = rulesets.heroes;
  const session = new Session({ ruleset, seed: '1', bots: [] }, startGame(ruleset));
  expect(wait(session).ok).toBe(false);
  expect(session.undo()).toBeNull();
  for (let i = 0; i < UNDO_DEPTH + 2; i++)
    session.play({ type: 'add', class: 'mage', id: `m${i}` });
  while (session.undo());
  expect(session.view.characters.map(({ id }) => id)).toEqual(['m0', 'm1']);
});

it('counts no step that could not be saved', () => {
  let full = false;
  const session = open({
    save() {
      if (full) throw new Error('disk full');
    },
  });
  wait(session);
  const before = snapshot(session);
  full = true;
  expect(() => wait(session)).toThrow('disk full');
  expect(() => session.undo()).toThrow('disk full');
  expect(snapshot(session)).toEqual(before);
});

it('throws for a bot that no campaign has a seat for', () => {
  const table = { ruleset: rulesets.quest, seed: 'oak', bots: [{ team: 'monsters' }] };
  expect(() => new Session(table, startAny(table.ruleset, { encounter: 'quest' }))).toThrow(
    "unknown team 'monsters'. Choose from: party, enemies",
  );
});

it("takes a bot's answer from elsewhere, but not one for a move that was undone since", () => {
  const session = open();
  while (!session.isBotsTurn) wait(session);
  const answer = playBot(session.table, session.state);
  session.undo();
  const before = snapshot(session);
  expect(session.playBot(answer).refusal.code).toBe('NOT_YOUR_TURN');
  expect(snapshot(session)).toEqual(before);
  wait(session);
  expect(session.playBot(answer)).toEqual(answer);
});
