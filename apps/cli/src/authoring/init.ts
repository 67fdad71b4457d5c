import { rmSync, writeFileSync } from 'node:fs';
import { FileError, fileError } from '../shared/files.js';
import { say, shellWord } from '../shared/output.js';
import { STARTER } from './starter.js';

export function init(file: string): void {
  try {
    writeFileSync(file, STARTER, { flag: 'wx' });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    // Half a file would stand in the way of the next try.
    if (syscall === 'write') rmSync(file, { force: true });
    if (code !== 'EEXIST') throw fileError(file, error);
    throw new FileError(file, 'it already exists, and was left as it is. Give another name');
  }
  // A bare word might be taken for a built-in ruleset.
  const path = shellWord(/[./\\]/.test(file) ? file : `./${file}`);
  say(`Wrote ${path}. Next:\n  turnwright play --rules ${path}\n  turnwright check ${path}`);
}
