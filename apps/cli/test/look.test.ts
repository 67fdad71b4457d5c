import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { ROOT, scratch, turnwright } from './cli.js';

const FARO = join(ROOT, 'examples/il-faro');
const PNG = readFileSync(join(FARO, 'pictures/nino.png'));
const WAV = readFileSync(join(FARO, 'sounds/campana.wav'));

function game(rules: string, files = {}) {
  const cwd = scratch({ 'game/rules.yaml': `format: 1\nextends: adventure\n${rules}`, ...files });
  const run = (line: string, input = '') => turnwright(line.split(' '), { cwd, input });
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  return { cwd, run, read, exported: () => run('export --rules game/rules.yaml') };
}

describe('pictures and sounds', () => {
  it.each([
    ['wolf.PNG', /no such file or folder. Did you mean 'wolf.png'/],
    ['notes.png', /this is no picture/],
    ['howl.wav', /this is no picture/],
    ['bare.svg', /SVG with its `xmlns`/],
    ['huge.png', /too large/],
    ['../secret.png', /stays inside the game's folder/],
    ['art/../../secret.png', /stays inside/],
    ['/etc/hostname', /stays inside/],
    ['https://example.com/wolf.png', /stays inside/],
    ['link.png', /a link leads out/],
    ['.', /no plain file/],
  ])('refuses %s at its line', (path, message) => {
    const { cwd, exported } = game(`classes:\n  wolf: { image: '${path}' }`, {
      'secret.png': PNG,
      'game/wolf.png': PNG,
      'game/notes.png': 'text',
      'game/howl.wav': WAV,
      'game/bare.svg': '<svg></svg>',
      'game/huge.png': Buffer.concat([PNG, Buffer.alloc(5_000_000)]),
    });
    symlinkSync(join(cwd, 'secret.png'), join(cwd, 'game/link.png'));
    const { status, stderr } = exported();
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^game.rules.yaml:4:18: /)]);
    expect(stderr).toMatch(message);
    expect(readdirSync(cwd)).not.toContain('game.html');
  });

  it.each([
    ['image', 'ffd8ffe000104a464946', 'image/jpeg'],
    ['image', '474946383961', 'image/gif'],
    ['image', '524946460000000057454250', 'image/webp'],
    ['music', '494433', 'audio/mpeg'],
    ['music', 'fffb90', 'audio/mpeg'],
    ['music', '4f676753', 'audio/ogg'],
    ['music', '664c6143', 'audio/flac'],
    ['music', '00000020667479704d344120', 'audio/mp4'],
  ])('knows an %s that starts with %s as %s', (key, start, type) => {
    const { exported, read } = game(`${key}: file`, {
      'game/file': Buffer.from(start.padEnd(80, '0'), 'hex'),
    });
    expect(exported().stderr).toBe('');
    expect(read('game.html')).toContain(`data:${type};base64`);
  });

  it('starts a path at the file that has it or names its sheet, and holds each file once', () => {
    const { cwd, exported, read } = game('', {
      'game/parts/base.yaml': `format: 1\nextends: adventure\ntables: { classes: data/foes.csv }
actions: { bite: { sound: 'sfx\\howl.wav' } }`,
      'game/parts/data/foes.csv':
        'Name,Image,Max Health,Actions\nBat,art/bat.png,9,bite\nRat,art/bat.png,9,bite',
      'game/parts/art/bat.png': PNG,
      'game/parts/sfx/howl.wav': WAV,
    });
    writeFileSync(join(cwd, 'game/rules.yaml'), 'format: 1\nextends: ./parts/base.yaml');
    expect(exported().stderr).toBe('');
    for (const file of [PNG, WAV])
      expect(read('game.html').split(file.toString('base64'))).toHaveLength(2);
  });

  it("leaves a sheet's column to a stat that is called image", () => {
    const { run } = game('stats: { image: 0 }\ntables: { classes: foes.csv }', {
      'game/foes.csv': 'Name,Image,Max Health\nBat,7,9',
    });
    expect(run('rules game/rules.yaml').stdout).toMatch(/bat:[^]*?stats:[^]*?image: 7/);
  });

  it('carries only the icons that are used, and warns of an unknown one', () => {
    const { exported, read } = game(
      'classes: { wolf: { icon: Burning meteor }, orc: { icon: octopos }, goblin: { icon: 👺 }, troll: { icon: art/hook.png } }',
    );
    const { status, stderr } = exported();
    expect([status, stderr.match(/warning.*/g)]).toEqual([
      0,
      [
        "warning: unknown icon 'octopos'. Did you mean 'octopus'?",
        "warning: unknown icon 'art/hook.png'. For a picture, write `image`",
      ],
    ]);
    const { icons } = jest.requireActual('@iconify-json/game-icons/icons.json');
    const has = (name) => read('game.html').includes(/ d="([^"]*)/.exec(icons[name].body)[1]);
    expect(['burning-meteor', 'spiked-dragon-head', 'wolf-howl', 'cage'].map(has)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('keeps a save small, and plays on when the pictures have gone', () => {
    const cwd = scratch();
    turnwright(['play', 'scogli', '--rules', join(FARO, 'rules.yaml'), '--save', 'save.json'], {
      cwd,
      input: 'wait\nquit\n',
    });
    expect(readFileSync(join(cwd, 'save.json')).length).toBeLessThan(30_000);
    expect(turnwright(['play', '--save', 'save.json'], { cwd, input: 'quit\n' }).status).toBe(0);
  });
});

it('guesses a mistyped speaker', () => {
  const rules =
    'speakers: { nonna: {} }\ncampaigns: { c: { party: [{ class: mage }], steps: [{ text: Hi, speaker: nona }] } }';
  expect(game(rules).exported().stderr).toContain("Did you mean 'nonna'");
});

describe('translations', () => {
  it('are listed, and added to with nothing lost', () => {
    const { cwd, run, read, exported } = game('name: The Mill\ntranslations: { fr: ./mots.yaml }');
    expect(run('translate fr --rules game/rules.yaml').status).toBe(0);
    expect(read('game/mots.yaml')).toMatch(
      /The Mill: ""[^]*# \{\$name\} waits.\n {2}turn-waited: ""/,
    );
    expect(exported().stderr).toMatch(
      /warning: \d+ of Turnwright's messages[^]*warning: no translation of/,
    );

    const begun = read('game/mots.yaml')
      .replace('Rolf: ""', 'Rolf: Raoul # Mine')
      .replace('turn-waited: ""', 'turn-waited: "{$name} attend."')
      .replace(/ {2}The Mill.*\n/, '');
    writeFileSync(join(cwd, 'game/mots.yaml'), begun);
    expect(run('translate fr --rules game/rules.yaml').stdout).toContain(
      'Added 1 text and 0 messages',
    );
    expect(read('game/mots.yaml').replace(/ {2}The Mill.*\n/, '')).toBe(begun);
    expect(
      run('play lesson --rules game/rules.yaml --language fr', 'wait\nquit\n').stdout,
    ).toContain('Raoul attend.');
    expect(run('translate fr --rules game/rules.yaml --out game/rules.yaml').stderr).toContain(
      'left as it is',
    );
  });

  it.each([
    ['messages:\n  turn-waitd: x', "Did you mean 'turn-waited'"],
    ['messages:\n  turn-waited: "{$nome}"', "unknown value 'nome'"],
    ['messages:\n  turn-waited: "{name}"', 'write {$name}'],
    ['messages:\n  turn-waited: "{$name"', "Fluent's syntax"],
    ['texts:\n  Hello. I am {{ a }}.: "{{ b }}"', 'the original has no {{ b }}'],
    ['texts:\n  Rolf: [x]', 'expected text'],
  ])('refuse %j at its line', (text, message) => {
    const { stderr } = game('translations: { it: it.yaml }', { 'game/it.yaml': text }).exported();
    expect(stderr).toMatch(/^game.it.yaml:2:/);
    expect(stderr).toContain(message);
  });
});

it("imports a project's pictures and language", () => {
  const cwd = scratch();
  cpSync(join(__dirname, 'fixtures/pond'), join(cwd, 'pond'), { recursive: true });
  const edit = (file, change) => {
    const path = join(cwd, 'pond/data', file);
    const data = JSON.parse(readFileSync(path, 'utf8'));
    Object.assign(data[1] ?? data, change);
    writeFileSync(path, JSON.stringify(data));
  };
  edit('System.json', {
    locale: 'it_IT',
    battleback1Name: 'Mud',
    battleback2Name: 'Reeds',
    title1Name: '../../../secret',
  });
  edit('Actors.json', { faceName: 'People', faceIndex: 6 });
  edit('Enemies.json', { battlerName: 'toad' });
  // Each pixel is one face, with its number as its shade.
  const faces = encode({
    width: 4,
    height: 2,
    channels: 1,
    data: Uint8Array.from([0, 1, 2, 3, 4, 5, 6, 7]),
  });
  const pictures = {
    'faces/People': faces,
    'enemies/Toad': PNG,
    'battlebacks1/Mud': PNG,
    'battlebacks2/Reeds': PNG,
  };
  cpSync(
    scratch(
      Object.fromEntries(
        Object.entries(pictures).map(([name, bytes]) => [`img/${name}.png`, bytes]),
      ),
    ),
    join(cwd, 'pond'),
    { recursive: true },
  );
  writeFileSync(join(cwd, 'secret.png'), PNG);

  expect(turnwright(['import', 'pond'], { cwd }).stdout).toMatch(
    /secret.png': missing[^]*3 pictures beside it/,
  );
  const rules = readFileSync(join(cwd, 'rules.yaml'), 'utf8');
  expect(rules).toContain('\nlanguage: it\n');
  const [face] = /rules-pictures\/faces-[\w-]+\.png/.exec(rules);
  expect([...decode(readFileSync(join(cwd, face))).data]).toEqual([6]);
  expect(turnwright(['export', '--rules', 'rules.yaml'], { cwd })).toMatchObject({
    status: 0,
    stderr: '',
  });
});
