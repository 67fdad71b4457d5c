import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies, subset } from 'semver';

const read = (file) => JSON.parse(readFileSync(join(__dirname, '../..', file), 'utf8'));
const locked = Object.entries(read('package-lock.json').packages);
const isOwn = ([path]) => !path.includes('node_modules/');

const published = locked
  .filter(isOwn)
  .map(([path]) => read(join(path, 'package.json')))
  .filter((manifest) => !manifest.private);

/** What a user's install brings, on any platform. */
const installed = locked.filter(
  (entry) => !isOwn(entry) && !entry[1].dev && entry[1].engines?.node,
);

const excluding = (range) =>
  installed
    .filter(([, { engines }]) => !subset(range, engines.node))
    .map(([path, { engines }]) => `${path} needs ${engines.node}`);

it.each(published)(
  '$name admits Node 20.19, and no Node that a dependency excludes',
  ({ engines }) => {
    expect(satisfies('20.19.0', engines.node)).toBe(true);
    expect(excluding(engines.node)).toEqual([]);
  },
);

it('would notice Node 21', () => {
  expect(excluding('21')).not.toEqual([]);
});
