import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, turnwright } from './cli.js';

const RULES = ['--rules', join(__dirname, 'fixtures/trek.yaml')];
const PLAY = ['play', 'trek', ...RULES, '--seed', '1'];
const lines = (...words: string[]) => `${words.join('\n')}\n`;

it('is played in plain lines: a shop, gear, a level, a potion and the end', () => {
  const shopping = ['2', 'buy an axe', 'gear', 'axe', 'back', 'axe', 'una', 'info', 'walk on'];
  const fights = ['fight', 'slay', 'fight', 'slay', 'use', 'una mend', 'fight', 'slay'];
  const { status, stdout, stderr } = turnwright(PLAY, { input: lines(...shopping, ...fights) });
  expect(status).toBe(0);
  expect(stdout).toContain('[1] Buy an axe (3 Gold) — Una: Might 10 → 15.');
  expect(stderr).toMatch(/^<stdin>:1: .*50.*\nThe game is over.*\n$/);
  expect(stdout).toContain('Might 15, Good luck 25%');
  expect(stdout).not.toContain('Secret');
  expect(stdout).toContain('Level 2 (20/100)');
  expect(stdout).toContain('Home at last.\nThe campaign is won, with no retries!');
});

it('is saved, taken up on the road, in a fight and after a loss, and replayed', () => {
  const cwd = scratch();
  const goOn = (...moves: string[]) =>
    turnwright([...PLAY, '--save', 'trek.json'], { cwd, input: lines(...moves) });
  const story = () => turnwright(['replay', 'trek.json'], { cwd }).stdout;
  goOn('quit');
  expect(JSON.parse(readFileSync(join(cwd, 'trek.json'), 'utf8')).format).toBe(2);
  expect(goOn('walk on', 'fight').stdout).toContain('A pedlar waits.');
  const lost = goOn('wait');
  expect(lost.stdout).toContain('[1] Go back and try again');
  expect(lost.stderr).toContain('To go on');
  goOn('retry', 'fight', 'slay');
  expect(story()).toMatch(/Alley, once more[^]*The campaign goes on.\n$/);
  goOn('fight', 'slay', 'use', '1', 'fight', 'slay');
  expect(story()).toMatch(/A pedlar waits[^]*won, with 1 retry!\n$/);
});

it('takes later rules between fights, and keeps its own while they lack what it has', () => {
  const trek = readFileSync(RULES[1], 'utf8');
  const cwd = scratch({
    'later.yaml': trek
      .replace('gear:\n', 'gear:\n  hat: {}\n')
      .replace('Home at last', 'Home, and a hat'),
    'no-gold.yaml': trek.replaceAll('gold', 'coins'),
    'other.yaml': `name: Another\n${trek}`,
  });
  const goOn = (rules: string[], ...moves: string[]) =>
    turnwright(['play', ...rules, '--save', 'a.json'], { cwd, input: lines(...moves) });
  goOn(['trek', ...RULES], 'walk on', 'fight');
  expect(goOn(['--rules', 'other.yaml'], 'quit').stderr).toContain("called 'Another'");
  expect(goOn(['--rules', 'no-gold.yaml'], 'slay').stdout).toMatch(
    /keeps its earlier rules[^]*pools.gold/,
  );
  expect(goOn(['--rules', 'later.yaml'], 'quit').stdout).toContain('under the new rules');
  expect(goOn([], 'fight', 'slay', 'use', '1', 'fight', 'slay').stdout).toContain(
    'Home, and a hat',
  );
});

it('goes on from a save of format 2', () => {
  const cwd = scratch({ 'a.json': readFileSync(join(__dirname, 'fixtures/format-2.save.json')) });
  const input = lines('slay', 'use', '1', 'fight', 'slay');
  expect(turnwright(['play', '--save', 'a.json'], { cwd, input }).stdout).toContain('is won');
});

it('goes on from a save of release 2.0 that was killed in a shop', () => {
  const cwd = scratch({ 'a.json': readFileSync(join(__dirname, 'fixtures/2.0.save.json')) });
  const input = lines('sell', 'tonic', 'go on', 'the mine', 'fight');
  const { stdout, stderr } = turnwright(['play', '--save', 'a.json'], { cwd, input });
  expect(stderr).not.toContain('stdin');
  expect(stdout).toMatch(
    /Bag: Tonic, Blasting Cap[^]*2 in stock[^]*The party sells: Tonic[^]*'s move\?/,
  );
  expect(turnwright(['replay', 'a.json'], { cwd }).stdout).toContain(
    'The party buys: Blasting Cap',
  );
});

it('lists the quest first, and plays it with no --rules', () => {
  expect(turnwright(['play'], { input: '1\n' }).stdout).toMatch(/\[1\] quest[^]*── Party/);
  expect(turnwright(['play', 'quest']).stdout).toContain('── Party');
});

describe('in the lab', () => {
  const lab = (...args: string[]) =>
    turnwright([...args, ...RULES, '--battles', '2', '--threads', '1']);

  it('shows where the party falls', () => {
    expect(lab('simulate', 'trek').stdout).toMatch(
      /third +1\.00 +0\.0% +1\.0 +2\.0 +40% +█+.? +100\.0% +█{8}/,
    );
    expect(lab('simulate', 'trek', '--csv').stdout).toContain('trek,third,Alley,1,1,0,0.4,2,1');
    expect(lab('simulate', 'trek', '--watch', '1').stdout).toContain('The campaign is lost.');
    expect(JSON.parse(lab('simulate', '--json').stdout)).toMatchObject({
      encounters: [{ encounter: 'alley' }],
      campaigns: [{ campaign: 'trek', winRate: 0 }],
    });
  });

  it('sweeps and tunes, and says what only an encounter can answer', () => {
    const stab = 'actions.stab.effects.0.damage';
    expect(lab('simulate', 'trek', '--sweep', `${stab}=40..60:20`).stdout).toMatch(
      /40 +100\.0%[^]*60 +0\.0%/,
    );
    expect(lab('tune', 'trek', '--vary', `${stab}=40..60`).stdout).toMatch(/= (49|50): party/);
    expect(lab('simulate', 'trek', '--fair-level', '70%').stderr).toContain(
      "for encounters, and 'trek' is not one",
    );
  });
});

it('shops, takes a talent and uses an item in plain lines', () => {
  const rules = join(__dirname, '../../../examples/millbrook.yaml');
  const shopping = ['the chandler', 'buy tonic', 'buy tin ring', 'sell', 'tonic'];
  const growing = ['talents', 'osk', 'grit'];
  const { stdout, stderr } = turnwright(['play', '--rules', rules, '--seed', '1'], {
    input: lines(...shopping, ...growing, 'go on', 'the mine', 'fight', 'tonic osk', 'quit'),
  });
  expect(stderr).not.toContain('<stdin>');
  expect(stdout).toContain('Wren: We have 10 gold, Osk.');
  expect(stdout).toContain('Osk uses Tonic');
  expect(stdout).toContain('62/62');
});
