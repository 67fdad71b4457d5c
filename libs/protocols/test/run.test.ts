import { compileRuleset, Game, rulesets } from '@turnwright/game-core';
import { applyScript, protocolLines, protocolOf, runScript } from '../src/index.js';

const lines = (script: string) => runScript(script).output.split('\n').slice(0, -1);

it.each([undefined, 'pipe', 'colon'] as const)('prints nothing for no command (%s)', (protocol) => {
  expect(runScript('\n# nothing, yet\n', { protocol })).toMatchObject({ output: '', errors: [] });
});

it('lets the defeated act, be hit, come back and fall again', () => {
  const blow = 'cast 42|0|42\n';
  expect(
    lines(`hero mage|42\nlearn 42|Doom|0|991.5\n${blow}${blow}level 42\n${blow}`).filter(
      (line) => !line.includes('casts'),
    ),
  ).toEqual([
    '42 takes 1000.0 damage (HP 0.0)',
    '42 is defeated!',
    '42 takes 1000.0 damage (HP 0.0)',
    '42 reached level 2!',
    '42 takes 1001.0 damage (HP 0.0)',
    '42 is defeated!',
  ]);
});

it('keeps the place of a character that is created again', () => {
  const script =
    'CREATE_MAGE:__proto__:9:1:1:1,CREATE_WARRIOR:b:20:0:0,CREATE_ARCHER:__proto__:5:3:14,' +
    'ATTACK:__proto__:b,HEAL:__proto__:1';
  expect(lines(script).slice(3)).toEqual([
    '__proto__ strikes with precision strike for 20 damage!',
    'b takes 20 damage! Health: 0/20',
    '__proto__ cannot heal',
    '--- Battle Summary ---',
    '__proto__ (Archer) - Level 3 - Health: 5/5 - Alive',
    'b (Warrior) - Level 0 - Health: 0/20 - Defeated',
  ]);
});

describe('applyScript', () => {
  function typedGame() {
    const game = new Game(rulesets.heroes);
    game.add({ class: 'mage', name: 'Zoe\u0308' });
    return game;
  }

  it('gives what typed commands give, on a copy', () => {
    const game = typedGame();
    const { state } = game;
    const applied = applyScript(rulesets.heroes, state, 'oops\nattack Zoë|Zoë');
    expect(state).toEqual(game.state);
    const typed = game.act({ actor: 'Zoe\u0308', action: 'attack', target: 'Zoe\u0308' });
    expect({ ok: true, events: applied.events }).toEqual(typed);
    expect(applied).toMatchObject({ state: game.state, errorCount: 1 });
    expect(applied.output).toBe(`${protocolLines('pipe', applied.events).join('\n')}\n`);
  });

  it('turns down the commands that go past a limit', () => {
    const script = 'hero mage|B\nhero rogue|Zoë\nlearn Zoë|A|1|1\nlearn Zoë|B|1|1';
    const limits = { maxCharacters: 1, maxLearned: 1 };
    const { errors, events } = applyScript(rulesets.heroes, typedGame().state, script, limits);
    expect(errors.map(({ line }) => line)).toEqual([1, 4]);
    expect(events.map(({ type }) => type)).toEqual(['joined', 'learned']);
  });

  it('drives rules by what they have, and not by their name', () => {
    const { ruleset } = compileRuleset({
      format: 1,
      name: 'Mine',
      extends: 'heroes',
      classes: { monk: {} },
    }) as { ruleset: typeof rulesets.heroes };
    const all = [ruleset, rulesets.heroes, rulesets.battle, rulesets.adventure];
    expect(all.map(protocolOf)).toEqual(['pipe', 'pipe', 'colon', null]);
    const { state } = new Game(ruleset);
    expect(applyScript(ruleset, state, 'hero MONK|Li\nstatus Li\nattack Li|Li')).toMatchObject({
      output: expect.stringContaining('Li the Monk'),
      errors: [{ message: "'Li' has no attack" }],
    });
    expect(() => applyScript(ruleset, state, '', { protocol: 'colon' })).toThrow(RangeError);
  });
});
