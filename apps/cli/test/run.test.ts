import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScript } from '@turnwright/protocols';
import { ROOT, scratch, startTurnwright, turnwright } from './cli.js';

const folder = join(ROOT, 'examples/scripts');
const ADA = 'Ada the Mage (level 1): HP 80.0/80.0, mana 150/150, STR 5, INT 20, AGI 10, DEF 3\n';

describe.each(readdirSync(folder).filter((file) => file.endsWith('.in')))('%s', (file) => {
  const script = join(folder, file);
  const expected = {
    status: 0,
    stdout: readFileSync(script.replace(/in$/, 'out'), 'utf8'),
    stderr: '',
  };

  it('matches to the byte, from a file and from stdin', () => {
    expect(turnwright(['run', script])).toEqual(expected);
    expect(turnwright(['run'], { input: readFileSync(script) })).toEqual(expected);
  });
});

it('reports each mistake of a script saved on Windows, runs the rest, and fails', () => {
  const text = '\ufeffhero mage|Ada\r\nstatsu Ada\r\nlevel Aad\r\nstatus Ada';
  const cwd = scratch({ 'fight.txt': Buffer.from(text, 'utf16le') });
  expect(turnwright(['run', 'fight.txt'], { cwd })).toEqual({
    status: 1,
    stdout: ADA,
    stderr:
      "fight.txt:2:1: unknown verb 'statsu'. Did you mean 'status'?\n" +
      "fight.txt:3:7: unknown name 'Aad'. Did you mean 'Ada'?\n",
  });
});

it('shows 100 errors and counts the rest', () => {
  const lines = turnwright(['run', '-'], { input: 'oops\n'.repeat(150) }).stderr.split('\n');
  expect(lines.slice(100)).toEqual(['<stdin>: 150 errors, of which 100 are shown', '']);
});

it.each(['', 'hero mage|A "b"\nlevel A "b"\nlevel C'])(
  'prints %j as one JSON document',
  (input) => {
    const { stdout, status } = turnwright(['run', '--json'], { input });
    expect(JSON.parse(stdout)).toEqual(runScript(input));
    expect(status).toBe(input ? 1 : 0);
  },
);

it('obeys --protocol, and knows only two', () => {
  const input = 'hero mage|Ada';
  expect(turnwright(['run', '--protocol', 'colon'], { input }).stderr).toContain('pipe protocol');
  expect(turnwright(['run', '--protocol', 'comma'], { input }).status).toBe(2);
});

it.each([
  ['absent.txt', 'no such file or folder'],
  ['folder', 'it is a folder, not a file'],
  ['fight.docx', 'this is not a text file. Save it as plain text, in UTF-8'],
])('gives one line for %s', (file, cause) => {
  const cwd = scratch({ 'folder/a': '', 'fight.docx': 'PK\x03\x04\0\0' });
  const stderr = `${file}: ${cause}\n`;
  expect(turnwright(['run', file, '--json'], { cwd })).toEqual({ status: 1, stdout: '', stderr });
});

it('answers each line as it arrives, and leaves at a blank one if asked', async () => {
  const { child, until, exited } = startTurnwright(['run', '--stop-at-blank']);
  child.stdin.write('hero mage|Ada\nstatus Ada\n');
  await until(ADA);
  child.stdin.write('level Ada\r');
  await until('level 2!');
  child.stdin.write('\n\r\n');
  expect(await exited).toBe(0);
});

it('loses nothing of a long output to a slow reader', async () => {
  const script = `hero mage|桃太郎\n${'level 桃太郎\nstatus 桃太郎\n'.repeat(20_000)}`;
  const { child, exited, printed } = startTurnwright(['run']);
  child.stdout.on('data', () => {
    child.stdout.pause();
    setTimeout(() => child.stdout.resume(), 10);
  });
  child.stdin.end(script);
  expect(await exited).toBe(0);
  expect(printed.stdout === runScript(script).output).toBe(true);
});

it('ends quietly when its reader goes', async () => {
  const { child, until, exited, printed } = startTurnwright(['run']);
  child.stdin.write('hero mage|Ada\nstatus Ada\n');
  await until(ADA);
  child.stdout.destroy();
  child.stdin.write('status Ada\n'.repeat(50_000));
  expect(await exited).toBe(0);
  expect(printed.stderr).toBe('');
});
