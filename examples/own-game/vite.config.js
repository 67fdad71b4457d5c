import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatProblem, loadRuleset } from '@turnwright/game-core/yaml';

/** Importing a rules file gives plain data, with its sheets and all that it extends merged in. */
const rules = {
  name: 'turnwright-rules',
  load(file) {
    if (!file.endsWith('.yaml')) return null;
    const read = (path) => {
      this.addWatchFile(path);
      return { file: path, contents: readFileSync(path) };
    };
    const resolve = (path, from) => read(join(dirname(from), path));
    const loaded = loadRuleset(read(file).contents, { file, resolve });
    if (!loaded.ok) this.error(loaded.problems.map(formatProblem).join('\n'));
    return `export default ${JSON.stringify(loaded.ruleset.definition)}`;
  },
};

export default { base: './', plugins: [rules] };
