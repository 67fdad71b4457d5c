// Reads and checks what a game is shown with: its pictures, sounds, icons and translations.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, normalize, relative, sep } from 'node:path';
import type { Ruleset } from '@turnwright/game-core';
import { placesOf } from '@turnwright/game-core/internal/files';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { nearest, quote } from '@turnwright/game-core/internal/text';
import { formatProblem, type FileProblem } from '@turnwright/game-core/yaml';
import { translationFlaws, type Flaw } from '@turnwright/protocols/internal/wording';
import {
  findIcon,
  iconFlaws,
  rareIconsOf,
  readMedia,
  type Icon,
  type IconSet,
  type Media,
} from '@turnwright/session/internal/look';
import { FileError, fileError, readBytes, readTextFile } from './files.js';
import { say } from './output.js';
import { isBuiltIn, resolveBeside, RulesError } from './rules.js';

export function findIcons(names: readonly string[]): Icon[] {
  const set = (): IconSet => createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  return names.map((name) => findIcon(name, set()));
}

function orNearest(file: string): string {
  const folder = statSync(dirname(file), { throwIfNoEntry: false });
  const guess = folder?.isDirectory() && nearest(basename(file), readdirSync(dirname(file)));
  return guess ? `. Did you mean ${quote(guess)}?` : '';
}

function readInside(folder: string, path: string, most: number): Uint8Array {
  const file = join(folder, path);
  try {
    const real = realpathSync(file);
    const way = relative(realpathSync(folder), real);
    if (way.split(sep)[0] === '..' || isAbsolute(way))
      throw new Error("a link leads out of the game's folder. Put the file there");
    if (!statSync(real).isFile()) throw new Error('it is no plain file');
    return readBytes(real, most);
  } catch (error) {
    const known = fileError(file, error);
    if (!(known instanceof FileError)) throw known;
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new Error(known.problem + (isMissing ? orNearest(file) : ''), { cause: error });
  }
}

/** Prints the warnings, and throws a `RulesError` for the rest. `rules` is what `--rules` named. */
export function checkLook(ruleset: Ruleset, rules: string): Media {
  if (isBuiltIn(rules)) return new Map();
  const { media, flaws } = readMedia(ruleset, (path, most) =>
    readInside(dirname(rules), path, most),
  );
  const rare = rareIconsOf(ruleset);
  const all = [...flaws, ...translationFlaws(ruleset), ...iconFlaws(ruleset, findIcons(rare))];
  if (all.length === 0) return media;
  const file = { file: normalize(rules), contents: readTextFile(rules, LIMITS.fileBytes) };
  const placed = (some: readonly Flaw[]): FileProblem[] =>
    placesOf(some.slice(0, LIMITS.problems), file, resolveBeside);
  const errors = all.filter(({ isWarning }) => !isWarning);
  if (errors.length > 0) throw new RulesError(placed(errors));
  for (const warning of placed(all))
    say(formatProblem({ ...warning, message: `warning: ${warning.message}` }));
  return media;
}
