// The translations, pictures and sounds that a rules file names by their paths.
import { replaced } from '../format/paths.js';
import { isMapping, REPORTED } from '../format/problems.js';
import { audioPath, imagePath } from '../format/values.js';
import { findAll } from '../format/walk.js';
import { pathInFolder } from '../text/file-paths.js';
import { cannotRead } from '../text/words.js';
import type { PlacedValue } from './document.js';
import type { LoadOptions, RulesText } from './load.js';
import type { RulesFile } from './locate.js';
import type { FileProblem } from './source.js';

const under = (key: string, part: PlacedValue): PlacedValue => ({
  ...part,
  value: { [key]: part.value },
  parts: new Map([[key, part]]),
});

/** The files of a chain, and after them each translation that one of them has in a file of its own. */
export function withTranslations(
  files: readonly RulesFile[],
  { resolve }: LoadOptions,
  read: (text: RulesText) => RulesFile | null,
  problems: FileProblem[],
): RulesFile[] {
  const all: RulesFile[] = [];
  const waiting: RulesFile[] = [];
  for (let file of files) {
    // A file's translations override those of the file that it extends, and follow its sheets.
    if (file.folder !== undefined) all.push(...waiting.splice(0));
    const given = file.root.parts?.get('translations');
    for (const [language, { value: path, start }] of isMapping(given?.value) ? given.parts! : []) {
      if (typeof path !== 'string' || path === REPORTED) continue;
      const value = replaced(file.root.value, ['translations', language], {});
      file = { ...file, root: { ...file.root, value } };
      try {
        if (!resolve) throw new Error('files cannot be read here');
        const own = read(resolve(path, file.source.file));
        if (own) waiting.push({ ...own, root: under('translations', under(language, own.root)) });
      } catch (error) {
        problems.push(file.source.problemAt(start, cannotRead(path, error), 'translations'));
      }
    }
    all.push(file);
  }
  return [...all, ...waiting];
}

/** What each file says, with the paths of its pictures and sounds led from the first file. */
export function withPathsFromFirst(files: readonly RulesFile[]): unknown[] {
  let folder = '';
  return files.map(({ root, folder: own }) => {
    folder = own ?? folder;
    if (pathInFolder(folder) === '') return root.value;
    return [imagePath, audioPath]
      .flatMap((kind) => findAll(kind, root.value))
      .reduce(
        (rules, { path, value }) =>
          value === REPORTED
            ? rules
            : replaced(rules, path, pathInFolder(folder + value) ?? folder + value),
        root.value,
      );
  });
}
