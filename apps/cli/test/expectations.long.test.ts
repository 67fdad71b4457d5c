import { turnwright } from './cli.js';

it.each([
  'adventure',
  'examples/d20.yaml',
  'examples/il-faro/rules.yaml',
  'examples/console-rpg.yaml',
  'examples/elemental-duel.yaml',
])('every expect of %s holds', (rules) => {
  const { ok, verdicts } = JSON.parse(
    turnwright(['check', rules, '--battles', '3000', '--json']).stdout,
  );
  expect(verdicts.filter(({ status }: { status: string }) => status === 'fail')).toEqual([]);
  expect(ok).toBe(true);
});
