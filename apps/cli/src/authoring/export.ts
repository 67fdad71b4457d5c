import { existsSync, readFileSync } from 'node:fs';
import { printable } from '@turnwright/game-core/internal/text';
import { makePage, whyNoPage } from '@turnwright/session';
import { InputError } from '../shared/errors.js';
import { FileError, readTextFile } from '../shared/files.js';
import { printLines } from '../shared/output.js';
import { replaceFile, requireReplaceable } from '../shared/replace-file.js';
import { openRules } from '../shared/rules.js';

export interface ExportFlags {
  readonly rules: string;
  readonly out: string;
  readonly id?: string;
}

// From the bundle, in apps/cli/dist.
const PLAYER = new URL('../../web/dist/player.html', import.meta.url);
const MARK = '<meta name="generator" content="Turnwright"';
const MOST_BYTES = 100_000_000;

/** A slip such as `--out rules.yaml` must not cost the designer a file. */
function requireExportOrNothing(file: string): void {
  requireReplaceable(file);
  if (!existsSync(file)) return;
  const old = readTextFile(file, MOST_BYTES);
  if (old.length === 0 || old.includes(MARK)) return;
  throw new FileError(
    file,
    'it is not an exported game, and was left as it is. Choose another --out',
  );
}

export async function exportGame({ rules, out, id }: ExportFlags): Promise<void> {
  const ruleset = await openRules(rules);
  const problem = whyNoPage(ruleset);
  if (problem) throw new FileError(rules, problem);
  if (!existsSync(PLAYER)) throw new InputError('The web app is not built. Run `npm run build`.');
  requireExportOrNothing(out);
  const page = makePage(readFileSync(PLAYER, 'utf8'), ruleset, id);
  replaceFile(out, page);
  const size = Math.ceil(Buffer.byteLength(page) / 1000);
  printLines([
    printable(`Wrote ${out} (${size} kB). Open it in a browser to play ${ruleset.name}.`),
  ]);
}
