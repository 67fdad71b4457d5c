import { turnwright } from './cli.js';

const run = (line: string) => turnwright(line.split(' '));
const json = (line: string) => JSON.parse(run(`${line} --json`).stdout);

describe('player', () => {
  it('introduces', () => {
    expect(run('player introduce').stdout).toBe('Mighty Magician\n');
    expect(json('player introduce --name Merlin')).toEqual({ introduction: 'Merlin' });
  });

  it('revives only the fallen', () => {
    expect(json('player revive --health 1')).toEqual({ player: null });
    expect(run('player revive --level 10 --health 0').stdout).toBe(
      'Mighty Magician is revived.\nMighty Magician: level 10, health 100, mana 100\n',
    );
  });

  it('casts, and tells no pool from an empty one', () => {
    expect(json('player cast --level 18 --health 123 --mana 30 --cost 14')).toEqual({
      player: { name: null, level: 18, health: 123, mana: 16 },
      damage: 28,
    });
    expect(run('player cast --cost 14').stdout).toContain('health 86, no mana pool');
    expect(run('player cast --cost 14 --mana 0').stdout).toContain('health 100, mana 0');
  });

  it.each(['-1', '1.5', 'ten', '1.000', '1000000001'])('refuses --health %s by name', (value) => {
    const { status, stderr } = run(`player revive --health ${value}`);
    expect(status).toBe(2);
    expect(stderr).toMatch(/--health .* Give a whole number from 0 to 1000000000/);
  });
});

describe('infiltrate', () => {
  it('gives each flag to the right functions', () => {
    const answers = (flags: string) => Object.values(json(`infiltrate ${flags}`));
    expect(json('infiltrate --knight-awake --dog')).toEqual({
      canFastAttack: false,
      canSpy: true,
      canSignalPrisoner: false,
      canFreePrisoner: true,
    });
    expect(answers('--prisoner-awake')).toEqual([true, true, true, true]);
    expect(answers('--prisoner-awake --archer-awake')).toEqual([true, true, false, false]);
  });

  it('says what each option needs', () => {
    expect(run('infiltrate').stdout).toMatch(/^Spy +no +\(needs someone awake/m);
  });
});

describe('the program', () => {
  it('has help with an example for every command', () => {
    const list = run('--help').stdout.split('Commands:')[1].split('Example')[0];
    const commands = [...list.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
    expect(commands).toContain('run');
    for (const command of commands.filter((name) => name !== 'help')) {
      const { status, stdout } = run(`${command} --help`);
      expect(status).toBe(0);
      expect(stdout).toContain(`  turnwright ${command}`);
    }
  });

  it.each(['rnu', 'run --jsno', 'run a b', 'player', 'player cast'])('exits 2 for `%s`', (line) => {
    expect(run(line)).toMatchObject({ status: 2, stdout: '' });
  });
});
