import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, turnwright } from './cli.js';

const RULES = readFileSync(join(__dirname, 'fixtures/bilingual.yaml'), 'utf8');
const ITALIAN = ['--language', 'it'];
const SCREEN = {
  NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'fixtures/pretend-terminal.cjs'))}`,
  TERM: 'xterm',
};

function play(args: string[], lines: string[] = [], { rules = RULES, env = {} } = {}) {
  const cwd = scratch({ 'rules.yaml': rules });
  const all = ['play', '--rules', 'rules.yaml', '--seed', '1', ...args];
  return { cwd, ...turnwright(all, { cwd, env, input: lines.join('\n') }) };
}

it("plays in the game's own language", () => {
  const rules = `${RULES.split('translations:')[0]}language: it\n`;
  const { stdout } = play(['pond'], [], { rules, env: { LANG: 'en_US.UTF-8' } });
  expect(stdout).toContain('Che cosa fa Witch? Scrivi un numero, AZIONE [BERSAGLIO] o esci.');
});

it.each([
  [[], {}, 'Pond (seed 1)'],
  [ITALIAN, {}, 'Stagno (seme 1)'],
  [[], { LANG: 'it_IT.UTF-8' }, 'Stagno (seme 1)'],
  [[], { LANG: 'fr_FR.UTF-8' }, 'Pond (seed 1)'],
  [[], { LANG: 'fr_FR.UTF-8', LANGUAGE: 'fr:it' }, 'Stagno (seme 1)'],
  [[], { LANG: 'it_IT.UTF-8', LC_ALL: 'C' }, 'Pond (seed 1)'],
  [['--language', 'en'], { LANG: 'it_IT.UTF-8' }, 'Pond (seed 1)'],
])('with %j on a system of %j, begins with %s', (flags, env, title) => {
  expect(play(['pond', ...flags], [], { env }).stdout.split('\n')[0]).toBe(title);
});

it('refuses a language that the game lacks', () => {
  expect(play(['--language', 'fr'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: "this game has no language 'fr'. Choose from: en, it\n",
  });
});

it('saves the same game in either language, and goes on and replays in the other', () => {
  const save = ['--save', 'game.json'];
  const saveIn = (cwd: string) => readFileSync(join(cwd, 'game.json'), 'utf8');
  const { cwd } = play([...save, ...ITALIAN], ['a sinistra', 'compra tonico', 'prosegui']);
  expect(saveIn(cwd)).toBe(saveIn(play(save, ['left', 'buy tonic', 'go on']).cwd));
  const resumed = turnwright(['play', ...save], { cwd, input: 'fight\nfireball heat=5' });
  expect(resumed.stdout).toContain('Una uses Fireball on Toad.');
  const replay = (tag: string) => turnwright(['replay', 'game.json', '--language', tag], { cwd });
  expect(replay('it').stdout).toContain('Una usa Palla di fuoco su Rospo delle paludi.');
  expect(replay('fr').stderr).toContain('Choose from: en, it');
});

it.each(['palla di fuoco rospo delle paludi calore=5', 'fireball toad heat=5'])(
  'takes the move %s',
  (line) => expect(play(['pond', ...ITALIAN], [line]).stdout).toContain('Hai vinto!'),
);

it('explains mistakes in Italian, and takes commands in both languages', () => {
  const lines = ['rimedo', '9', '1 calore=9', 'annulla', 'undo', 'esci', 'aspetta'];
  expect(play(['pond', ...ITALIAN], lines).stderr.split('\n')).toEqual([
    "<stdin>:1: azione sconosciuta: 'rimedo'. Intendevi 'Rimedio'?",
    "<stdin>:2: la mossa '9' non c'è. Scegli da 1 a 3",
    '<stdin>:3: calore: serve un numero intero da 1 a 5, non 9',
    '<stdin>:4: non ci sono mosse da annullare',
    '<stdin>:5: non ci sono mosse da annullare',
    'La partita è rimasta a metà, e non è stata salvata.',
    '',
  ]);
});

it('takes an option that is called as the word for quitting is', () => {
  const rules = RULES.replace('A sinistra', 'Esci');
  expect(play(ITALIAN, ['esci'], { rules }).stdout).toContain('Hai scelto: Esci.');
});

it.each([
  ['plain lines', {}, ['1 calore=5']],
  ['the full screen', SCREEN, ['\r5\r\r\r']],
])('spells out the escapes of translations in %s', (_, env, lines) => {
  const messages = ['you-win', 'round-number', 'terminal-wait', 'terminal-left-over'];
  const rules =
    RULES.replace('Palla di fuoco', '"\\e[31mPalla\\e[2J"') +
    `    messages: { ${messages.map((id) => `${id}: "\\e[31mx\\ny\\e[2J"`).join(', ')} }\n`;
  const { stdout, stderr } = play(['pond', '--save', 'game.json', ...ITALIAN], lines, {
    rules,
    env,
  });
  expect(stdout).toContain('\\u001b[31mPalla\\u001b[2J');
  expect(stderr).toBe('\\u001b[31mx\\u000ay\\u001b[2J\n');
  for (const raw of ['\x1b[31mx', '\x1b[31mPalla', '\x1b[2J']) expect(stdout).not.toContain(raw);
});
