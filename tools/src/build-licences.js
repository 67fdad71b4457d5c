import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/**
 * Writes the licence of every package that is in a bundle.
 * @param {import('esbuild').Metafile} metafile
 * @param {string} outFolder
 */
export function writeLicences({ inputs }, outFolder) {
  const bundled = Object.keys(inputs).flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(bundled)].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : license}`;
  });
  writeFileSync(`${outFolder}/THIRD-PARTY-LICENSES.txt`, notices.join('\n\n'));
}
