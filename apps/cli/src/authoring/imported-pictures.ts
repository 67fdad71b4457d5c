import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { MOST_PROJECT_BYTES, type PictureSource } from '@turnwright/import';
import { readBytes } from '../shared/files.js';
import { replaceFile, writeError } from '../shared/replace-file.js';

const alike = (name: string): string => name.normalize().toLowerCase();

/** Windows minds no letter case, so projects do not either. Only what a folder lists can be reached. */
function findIn(folder: string, [name, ...rest]: readonly string[]): string | undefined {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (name === undefined)
    return found?.isFile() && found.size <= MOST_PROJECT_BYTES ? folder : undefined;
  const own = found?.isDirectory() && readdirSync(folder).find((one) => alike(one) === alike(name));
  return own ? findIn(join(folder, own), rest) : undefined;
}

/** The pictures of the project that has this data file, for rules that are written to `out`. */
export function picturesBeside(dataFile: string, out: string): PictureSource {
  return {
    folder: `${parse(out).name}-pictures`,
    read(path) {
      const file = findIn(join(dirname(dataFile), '..'), path.split('/'));
      return file === undefined ? undefined : readBytes(file, MOST_PROJECT_BYTES);
    },
  };
}

/** One that is there already stays, since its designer may have painted on it. */
export function writePictures(pictures: ReadonlyMap<string, Uint8Array>, out: string): void {
  for (const [path, bytes] of pictures) {
    const file = join(dirname(out), path);
    try {
      if (!existsSync(dirname(file))) mkdirSync(dirname(file));
    } catch (error) {
      throw writeError(file, error);
    }
    if (!existsSync(file)) replaceFile(file, bytes);
  }
}
