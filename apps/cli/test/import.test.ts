import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, turnwright } from './cli.js';

const PROJECT = join(__dirname, 'fixtures/pond');
const WORKBOOK = readFileSync(join(__dirname, 'fixtures/bestiary.xlsx'));
const nextStep = ({ stdout }) => [
  ...stdout.trim().split('\n').at(-1).trim().split(' ').slice(1),
  '--battles',
  '50',
];

describe('an RPG Maker project', () => {
  it('gives an answer in two commands, with what was left out beside it', () => {
    const cwd = scratch();
    const done = turnwright(['import', PROJECT], { cwd });
    expect(done.stdout).toContain('the plugins Ripples: plugins are not read');
    const { stdout, stderr } = turnwright(nextStep(done), { cwd });
    expect(stdout).toMatch(/--level 5 .*--watch/);
    expect(stderr).toMatch(/Ripples.*NOT_CARRIED_OVER/);
  });

  it('is the same from its `data`', () => {
    const [whole, data] = [PROJECT, join(PROJECT, 'data')].map((source) =>
      JSON.parse(turnwright(['import', source, '--json'], { cwd: scratch() }).stdout),
    );
    expect(whole.troops).toEqual([{ id: 1, key: 'pond' }]);
    expect(data).toEqual(whole);
  });

  it('replaces an earlier import, but not one that was edited', () => {
    const cwd = scratch();
    const statusOfImport = () => turnwright(['import', PROJECT], { cwd }).status;
    expect([statusOfImport(), statusOfImport()]).toEqual([0, 0]);
    appendFileSync(join(cwd, 'rules.yaml'), '# mine\n');
    expect(statusOfImport()).toBe(1);
    expect(readFileSync(join(cwd, 'rules.yaml'), 'utf8')).toContain('# mine');
  });

  it('says that an older one cannot be read', () => {
    const cwd = scratch({ 'old/Data/Actors.rvdata2': '' });
    expect(turnwright(['import', 'old'], { cwd }).stderr).toMatch(/^old: .*VX Ace/);
  });
});

it('reads a workbook where it lies, and tunes it without a change to it', () => {
  const cwd = scratch({ 'sheets/bestiary.xlsx': WORKBOOK });
  const done = turnwright(['import', 'sheets/bestiary.xlsx'], { cwd });
  expect(turnwright(nextStep(done), { cwd }).stdout).toContain('Mole');
  const tuning =
    'tune duel --rules rules.yaml --vary classes.mole.stats.maxHealth=1..200 --win-rate 50% --write';
  expect(turnwright(tuning.split(' '), { cwd }).stderr).toContain('A workbook is never rewritten');
  expect(readFileSync(join(cwd, 'rules.yaml'), 'utf8')).toMatch(/mole:[^]*maxHealth: \d+/);
  expect(readFileSync(join(cwd, 'sheets/bestiary.xlsx'))).toEqual(WORKBOOK);
});
