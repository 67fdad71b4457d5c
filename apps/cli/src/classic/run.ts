import { once } from 'node:events';
import { createReadStream, fstatSync } from 'node:fs';
import { printable } from '@turnwright/game-core/internal/text';
import { ScriptRunner, type ScriptError, type ScriptOptions } from '@turnwright/protocols';
import { fileError, looksLikeRulesFile, requireText } from '../shared/files.js';
import { print, say, shellWord } from '../shared/output.js';

export interface RunFlags extends ScriptOptions {
  readonly json?: boolean;
}

interface Report {
  output(text: string): void;
  error(error: ScriptError): void;
  end(runner: ScriptRunner): void;
}

/** Bytes at a time. The output of more would outlive the young heap, and cost more to collect. */
const STEP = 16_384;

const { stdin, stdout } = process;

let room = Buffer.alloc(0);

/** Encodes into one buffer, big enough for the worst case, which spares Node a pass to measure the text. */
function printFast(text: string): void {
  if (room.length < text.length * 3) room = Buffer.allocUnsafeSlow(text.length * 4);
  print(room.subarray(0, room.write(text)));
  // A write that is still under way needs its bytes.
  if (stdout.writableLength > 0) room = Buffer.alloc(0);
}

function textReport(name: string): Report {
  let shown = 0;
  return {
    // A file gets the exact bytes, but no name may drive a terminal.
    output: (text) => printFast(stdout.isTTY ? text.replace(/[^\n\t]+/g, printable) : text),
    error({ line, column, message }) {
      shown++;
      say(`${printable(name)}:${line}:${column}: ${printable(message)}`);
    },
    end({ errorCount }) {
      if (errorCount > shown)
        say(`${printable(name)}: ${errorCount} errors, of which ${shown} are shown`);
      if (errorCount > 0 && looksLikeRulesFile(name))
        say(`run takes a script. For a rules file: turnwright play --rules ${shellWord(name)}`);
    },
  };
}

/** Writes the document as it goes, so that a long output is never held. */
function jsonReport(): Report {
  const errors: ScriptError[] = [];
  let opening = '{"output":"';
  const write = (text: string): void => {
    printFast(opening + printable(text));
    opening = '';
  };
  return {
    output: (text) => write(JSON.stringify(text).slice(1, -1)),
    error: (error) => errors.push(error),
    end: ({ errorCount, protocol, characters }) => {
      write(`",${JSON.stringify({ errors, errorCount, protocol, characters }).slice(1)}`);
      print('\n');
    },
  };
}

function openScript(file: string | undefined): AsyncIterable<Buffer> {
  if (file !== undefined) return createReadStream(file);
  if (stdin.isTTY) say('Type commands, such as `hero mage|Ada`. Ctrl-D ends the script.');
  // Node would read a folder on stdin as an empty script.
  return fstatSync(0).isDirectory() ? createReadStream('', { fd: 0 }) : stdin;
}

export async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const name = file ?? '<stdin>';
  const report = flags.json ? jsonReport() : textReport(name);
  const runner = new ScriptRunner({
    ...flags,
    onOutput: report.output,
    onError(error) {
      process.exitCode = 1;
      report.error(error);
    },
  });
  try {
    let isFirst = true;
    for await (const piece of openScript(file)) {
      if (isFirst) requireText(name, piece);
      isFirst = false;
      for (let i = 0; i < piece.length; i += STEP) runner.write(piece.subarray(i, i + STEP));
      if (runner.stopped) break;
      if (stdout.writableNeedDrain) await once(stdout, 'drain');
    }
  } catch (error) {
    throw fileError(name, error);
  }
  runner.end();
  report.end(runner);
}
