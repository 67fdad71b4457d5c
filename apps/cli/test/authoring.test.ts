import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesets } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { scratch, turnwright } from './cli.js';

const input = '1\n'.repeat(400);

describe('init', () => {
  it('writes a game that plays at once', () => {
    const cwd = scratch();
    expect(turnwright(['init'], { cwd }).stderr).toContain('turnwright play --rules rules.yaml');
    const { stdout } = turnwright(['play', '--rules', 'rules.yaml'], { cwd, input });
    expect(stdout).toContain('Victory for');
  });

  it('never overwrites', () => {
    const cwd = scratch({ 'mine.yaml': 'precious' });
    expect(turnwright(['init', 'mine.yaml'], { cwd }).status).toBe(1);
    expect(readFileSync(join(cwd, 'mine.yaml'), 'utf8')).toBe('precious');
  });
});

describe('rules', () => {
  it.each(['heroes', 'battle', 'adventure'] as const)('prints all of %s', (name) => {
    expect(loadRuleset(turnwright(['rules', name]).stdout)).toMatchObject({
      ruleset: { definition: rulesets[name].definition },
    });
  });

  it.each(['adventure', 'quest'])('points to the files of %s, which are all of it', (name) => {
    const [, file, rules] = /^# .* begin at (.*)\n([^]*)/.exec(turnwright(['rules', name]).stdout);
    expect(turnwright(['rules', file]).stdout).toBe(rules);
  });

  it('prints what plays the same', () => {
    const cwd = scratch({ 'copy.yaml': turnwright(['rules']).stdout });
    const play = (rules: string) =>
      turnwright(['play', 'cave', '--seed', '5', '--rules', rules], { cwd, input });
    expect(play('copy.yaml').stdout).toContain('Victory for');
    expect(play('copy.yaml')).toEqual(play('adventure'));
  });

  it('follows extends from beside each file, and places a problem in the file that has it', () => {
    const cwd = scratch({
      'game/top.yaml': 'format: 1\nextends: ../base/middle.yaml\n',
      'base/middle.yaml': 'format: 1\nextends: ./bottom.yaml\n',
      'base/bottom.yaml': 'format: 1\nclasses:\n  orc:\n    actions: [bite]\n',
      'lost.yaml': 'format: 1\nextends: ./absent.yaml\n',
    });
    expect(turnwright(['rules', 'game/top.yaml'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^base\/bottom.yaml:4:15: unknown action 'bite'/),
    });
    expect(turnwright(['rules', 'lost.yaml'], { cwd }).stderr).toMatch(
      /^lost.yaml:2:10: cannot read '.\/absent.yaml': no such file/,
    );
  });

  it('refuses a file that is too large', () => {
    const cwd = scratch({ 'huge.yaml': '#'.repeat(8_000_001) });
    expect(turnwright(['rules', 'huge.yaml'], { cwd }).stderr).toMatch(/^huge.yaml: .* too large/);
  });
});

it('run says what to do with a rules file', () => {
  const { status, stderr } = turnwright(['run', 'examples/d20.yaml']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/turnwright play --rules examples\/d20\.yaml\n$/);
});
