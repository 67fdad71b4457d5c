import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { scratch, turnwright } from './cli.js';

/** The first side wins p / (1 - (1 - p) / 2) of the time: 46.2% at 30, and 70% at 53.8. */
const STANDOFF = `# Two shots, one hit.
format: 1
constants:
  aim:   30   # in a hundred
stats: { maxHealth: 1, skill: 50 }
classes:
  gunner: { actions: [shoot, sulk], tactics: [{ use: shoot }] }
actions:
  shoot:
    name: "=cmd|' /C calc'!A0"
    hit: chance(user.skill / 100)
    effects: [{ damage: 1 }]
  sulk: { target: self, effects: [] }
encounters:
  duel:
    teams:
      first: [{ id: a, name: "Zoë, \\"the\\"\\e[31m quick", class: gunner, stats: { skill: aim } }]
      second: [{ id: b, class: gunner }]
    expect: { team: first, winRate: [0.65, 0.75] }
`;

function lab(rules = STANDOFF) {
  const cwd = scratch({ 'rules.yaml': rules });
  const run = (line: string, threads = '1') => {
    const args = line.split(' ');
    const named = args[0] === 'check' || args[0] === 'compare' ? [] : ['--rules', 'rules.yaml'];
    return turnwright([...args, ...named, ...(args[0] === 'odds' ? [] : ['--threads', threads])], {
      cwd,
    });
  };
  return {
    run,
    json: (line: string) => JSON.parse(run(`${line} --json`).stdout),
    read: () => readFileSync(join(cwd, 'rules.yaml'), 'utf8'),
  };
}

describe('simulate', () => {
  it('prints the same on one thread and on three', () => {
    const [one, three] = ['1', '3'].map((threads) =>
      turnwright(['simulate', 'cave', '--battles', '500', '--json', '--threads', threads]),
    );
    expect(JSON.parse(one.stdout).battles).toBe(500);
    expect(three).toEqual(one);
  });

  it('reports wins, rounds, characters and unused actions, with no escape from a name', () => {
    const { stdout, status } = lab().run('simulate duel');
    expect(status).toBe(0);
    expect(stdout).toMatch(/first +tactics +4[5-7]\.\d%/);
    expect(stdout).toContain('Never used by first: Sulk');
    expect(stdout).not.toContain('\u001b');
  });

  it('gives a command that shows a typical loss', () => {
    const { run } = lab();
    const [, command] = /loss for first:\n {2}turnwright (.*)/.exec(
      run('simulate duel --set constants.aim=40').stdout,
    )!;
    expect(run(command).stdout).toContain('Victory for Second');
  });

  it('takes --set, and a bot for one team', () => {
    const { teams } = lab().json(
      'simulate duel --battles 50 --set constants.aim=100 --bot second=random',
    );
    expect(teams).toMatchObject({ first: { wins: 50, bot: 'tactics' }, second: { bot: 'random' } });
  });

  it('writes CSV in which names stay text and numbers stay numbers', () => {
    const { run } = lab();
    const rows = (line: string) =>
      parse<Record<string, string>>(run(line).stdout, { bom: true, columns: true });
    expect(rows('simulate --table actions')[0].name).toBe("'=cmd|' /C calc'!A0");
    expect(rows('simulate --table characters')[0].name).toBe('Zoë, "the"\\u001b[31m quick');
    expect(Number(rows('simulate duel --ablate --csv')[0].change)).toBeLessThan(-0.4);
    expect(rows('simulate duel --only action --csv')[0].kind).toBe('action');
    expect(
      rows('simulate duel --sweep constants.aim=0..100:100 --csv').map((row) =>
        [row['constants.aim'], row.winRate].join(),
      ),
    ).toEqual(['0,0', '0,1', '100,1', '100,0']);
  });

  it('draws a grid for two sweeps', () => {
    const { stdout } = lab().run(
      'simulate duel --battles 20 --sweep constants.aim=0..100:100 --sweep stats.skill=0..100:100',
    );
    expect(stdout).toMatch(/ 0 +0% +0%\n +100 +100% +100%\n\nHealth/);
  });

  it('stops at a fault, with its place and a way to watch it', () => {
    const { status, stderr } = lab().run(
      'simulate duel --set actions.shoot.effects.0.damage=1/(d50-1)',
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /actions\.shoot\.effects\.0\.damage: the formula divides by zero[^]*--watch 1\/\d+/,
    );
  });
});

it('odds lists every outcome', () => {
  expect(lab().json('odds duel --actor a --action shoot --target b')).toMatchObject({
    exact: true,
    defeatChance: 0.3,
    damage: [
      { amount: 0, chance: 0.7 },
      { amount: 1, chance: 0.3 },
    ],
  });
});

it('odds takes names in any case, and draws no table for an action that does no damage', () => {
  const asked = ['odds', 'lesson', '--actor', 'ROLF', '--action', 'shield bash', '--target', 'Orc'];
  expect(JSON.parse(turnwright([...asked, '--json']).stdout)).toMatchObject({
    actor: 'rolf',
    action: 'shieldBash',
    target: 'orc',
  });
  expect(lab().run('odds duel --action sulk').stdout).toMatch(
    /^a uses sulk\. It deals no damage .*\n$/,
  );
});

it('an ablation warns of a fight that is nearly always lost, and only of that', () => {
  const ablate = (aim: number) =>
    lab().run(`simulate duel --ablate --battles 200 --set constants.aim=${aim}`).stdout;
  expect([1, 30, 99].map((aim) => ablate(aim).includes('So few wins'))).toEqual([
    true,
    false,
    false,
  ]);
});

it.each(['play', 'simulate', 'odds', 'tune --vary constants.aim=1..9'])(
  '%s points to a forgotten --rules',
  (command) => {
    const refusal = (word: string) => turnwright([...command.split(' '), word]);
    expect(refusal('tomb')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('add --rules FILE'),
    });
    expect(refusal('my game.yaml').stderr).toContain("write --rules 'my game.yaml'");
  },
);

it('tune --write changes one value, and turns a failing check into a passing one', () => {
  const { run, json, read } = lab();
  expect(run('check rules.yaml')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAIL'),
  });
  const { reached, values } = json('tune duel --vary constants.aim=1..99 --write');
  const [{ value }] = values;
  expect(reached).toBe(true);
  expect(Math.abs(value - 53.8)).toBeLessThan(2);
  expect(read()).toBe(STANDOFF.replace('aim:   30 ', `aim:   ${value} `));
  expect(run('check rules.yaml').status).toBe(0);
});

it('tune balances the whole file with several numbers, and writes them all or none', () => {
  const both = '--vary constants.aim=1..40 --vary stats.skill=10..50 --battles 2000 --write';
  const { run, json, read } = lab();
  const conflict = run(
    'tune --vary constants.aim=1..20 --vary stats.skill=45..50 --battles 500 --write',
  );
  expect([conflict.status, read()]).toEqual([1, STANDOFF]);
  expect(conflict.stdout).toContain('this holds: duel (first win, tactics)');
  const { reached, values } = json(`tune ${both}`);
  expect([reached, values.map(({ path }) => path)]).toEqual([
    true,
    ['constants.aim', 'stats.skill'],
  ]);
  expect(read()).toBe(
    STANDOFF.replace('aim:   30', `aim:   ${values[0].value}`).replace(
      'skill: 50',
      `skill: ${values[1].value}`,
    ),
  );
  expect(run('check rules.yaml').status).toBe(0);
});

it('sweeps a list, and ranks parties', () => {
  const { run, json } = lab(STANDOFF.replace('classes:', 'classes:\n  idler: {}'));
  const { points } = json(
    'simulate duel --sweep encounters.duel.teams.second.b.class=gunner,idler --battles 200',
  );
  expect(points.map(({ values }) => values[0])).toEqual(['gunner', 'idler']);
  expect(points[1].teams.first.winRate).toBe(1);
  expect(run('simulate duel --parties idler,gunner --battles 200').stdout).toMatch(
    /gunner[^]*idler[^]*Never worth taking: idler/,
  );
});

it('tune gives the nearest, exits 1 and writes nothing when the target is out of reach', () => {
  const { run, read } = lab();
  const { status, stdout } = run('tune duel --vary constants.aim=1..20 --win-rate 0.9 --write');
  expect([status, read()]).toEqual([1, STANDOFF]);
  expect(stdout).toMatch(/No value from 1 to 20[^]*constants\.aim = 20/);
});

it('shows how to watch a fault that only one point of a sweep has', () => {
  const { run } = lab(STANDOFF.replace('user.skill / 100', '10 / user.skill'));
  const [, command] = /Watch it: turnwright (.*)/.exec(
    run('simulate duel --sweep constants.aim=-1..1').stderr,
  )!;
  expect(run(command)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('divides by zero'),
  });
});

it('finds a bot that a later encounter lacks before it ablates the first', () => {
  const args = 'simulate rescue lesson --ablate --bot cunning --battles 1000000000'.split(' ');
  expect(turnwright(args).stderr).toContain("in lesson: unknown bot 'cunning'");
});

it('odds starts from an action that the actor can use', () => {
  expect(JSON.parse(turnwright(['odds', 'rescue', '--json']).stdout).action).toBe('spy');
});

it('compare tells a change from noise', () => {
  const { run } = lab();
  expect(run('compare rules.yaml rules.yaml --set constants.aim=40').stdout).toMatch(
    /duel +first .* up\n/,
  );
  expect(run('compare rules.yaml rules.yaml').stdout).toMatch(/duel +first .* noise\n/);
  expect(run('compare rules.yaml rules.yaml --level 3').stdout).toContain('rulesets are the same');
});

it('check gives the problems of a broken file, as JSON too', () => {
  const { status, stdout, stderr } = lab(STANDOFF.replace('user.skill', 'user.skil')).run(
    'check rules.yaml --json',
  );
  expect(status).toBe(1);
  expect(stderr).toContain("rules.yaml:11:22: unknown stat 'skil'");
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, problems: [{ line: 11, column: 22 }] });
});

it.each([
  ['simulate dule', 1, "Did you mean 'duel'?"],
  ['simulate duel --bot clever', 1, "unknown bot 'clever'"],
  ['simulate duel --bot third=random', 1, "unknown team 'third'"],
  ['simulate duel --set constants.am=1', 1, "Did you mean 'aim'?"],
  ['simulate duel --sweep constants.aim=9..1', 1, 'from a lower number to a higher'],
  ['simulate duel --sweep constants.aim=1-9', 2, 'Write PATH=LOW..HIGH'],
  ['simulate duel --battles 0', 2, '--battles'],
  ['simulate duel --watch 1 --bot clever', 1, "unknown bot 'clever'"],
  ['tune duel --vary constants.aim=1..9 --team third', 1, "unknown team 'third'"],
  ['tune duel --vary constants.aim=1..9 --win-rate 70', 2, 'such as 70%'],
  ['simulate duel --sweep aim=1..9', 1, 'Write constants.aim'],
  ['simulate duel --set aim=9', 1, 'Write constants.aim'],
  ['tune duel --vary aim=1..9 --write', 1, 'Write constants.aim'],
  ['simulate duel --battles 1,000', 2, 'with no commas'],
  [
    'odds duel --set classes.gunner.actions=[shoot] --action sulk',
    1,
    "'a' does not have 'sulk' as the fight begins",
  ],
  ['odds duel --action shot', 1, "Did you mean 'shoot'?"],
])('refuses %s', (line, status, message) => {
  const result = lab().run(line);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
