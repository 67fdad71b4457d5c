// Games that are played without `--save` are kept in the user's own data folder.
import { randomBytes } from 'node:crypto';
import { accessSync, constants, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Ruleset } from '@turnwright/game-core';
import { FileError } from '../shared/files.js';
import { Match } from './match.js';

/** A name that any file system takes, and that tells one game's campaign from another's of the same key. */
const stemOf = ({ name }: Ruleset, key: string): string =>
  [name, key]
    .map((part) =>
      part
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .slice(0, 30),
    )
    .join('.');

export class KeptGames {
  private constructor(private readonly folder: string) {}

  /** Null for a user with no home, or one that cannot be written to. */
  static async open(): Promise<KeptGames | null> {
    try {
      // It throws as it loads where there is no home.
      const { default: envPaths } = await import('env-paths');
      const folder = join(envPaths('turnwright', { suffix: '' }).data, 'saves');
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      return new KeptGames(folder);
    } catch {
      return null;
    }
  }

  /** Each game has a file of its own, so starting anew erases none. */
  newFile(ruleset: Ruleset, key: string): string {
    return join(this.folder, `${stemOf(ruleset, key)}.${randomBytes(4).toString('hex')}.json`);
  }

  /** The unfinished game that was played last: of this campaign or encounter, or else of any. */
  latest(of?: { readonly ruleset: Ruleset; readonly key: string }): Match | null {
    const prefix = of ? `${stemOf(of.ruleset, of.key)}.` : '';
    const files = readdirSync(this.folder)
      .filter((name) => name.startsWith(prefix) && name.endsWith('.json'))
      .map((name) => join(this.folder, name))
      .map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time);
    for (const { file } of files) {
      try {
        const match = Match.resume(file);
        if (match.canGoOn && (!of || match.key === of.key)) return match;
      } catch (error) {
        // A file that is no save of this release stays as it is, and hides no other.
        if (!(error instanceof FileError)) throw error;
      }
    }
    return null;
  }
}
