import { existsSync, readFileSync } from 'node:fs';
import { printable } from '@turnwright/game-core/internal/text';
import { iconNamesOf, inlined, makePage, whyNoPage } from '@turnwright/session/internal/look';
import { InputError } from '../shared/errors.js';
import { FileError } from '../shared/files.js';
import { printLines } from '../shared/output.js';
import { replaceFile, requireOwnOrNothing } from '../shared/replace-file.js';
import { openRules } from '../shared/rules.js';
import { checkLook, findIcons } from '../shared/look.js';

export interface ExportFlags {
  readonly rules: string;
  readonly out: string;
  readonly id?: string;
}

// From the bundle, in apps/cli/dist.
const PLAYER = new URL('../../web/dist/player.html', import.meta.url);
const MARK = '<meta name="generator" content="Turnwright"';
export async function exportGame({ rules, out, id }: ExportFlags): Promise<void> {
  const ruleset = await openRules(rules);
  const problem = whyNoPage(ruleset);
  if (problem) throw new FileError(rules, problem);
  if (!existsSync(PLAYER)) throw new InputError('The web app is not built. Run `npm run build`.');
  requireOwnOrNothing(out, MARK, 'an exported game');
  const [files, icons] = [inlined(checkLook(ruleset, rules)), findIcons(iconNamesOf(ruleset))];
  const page = makePage(readFileSync(PLAYER, 'utf8'), ruleset, { id, files, icons });
  replaceFile(out, page);
  const size = Math.ceil(Buffer.byteLength(page) / 1000);
  printLines([
    printable(`Wrote ${out} (${size} kB). Open it in a browser to play ${ruleset.name}.`),
  ]);
}
