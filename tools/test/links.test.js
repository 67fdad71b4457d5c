import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = join(__dirname, '../..');
const read = (page) => readFileSync(join(root, page), 'utf8');
const manual = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);

const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(['README.md', 'CONTRIBUTING.md', ...manual])(
  '%s links only to what the package ships',
  (page) => {
    const shipped = ['README.md', ...JSON.parse(read('package.json')).files];
    const dead = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
      ([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const exists =
          existsSync(join(root, target)) && shipped.some((file) => target.startsWith(file));
        return !exists || (anchor && !anchorsIn(target).includes(anchor));
      },
    );
    expect(dead.map(([link]) => link)).toEqual([]);
  },
);

it("lists every page of the manual in the README, or in the rules' own index", () => {
  const lists = read('README.md') + read('docs/rules-format.md').replaceAll('](', '](docs/');
  expect(manual.filter((page) => !lists.includes(`](${page})`))).toEqual([]);
});
