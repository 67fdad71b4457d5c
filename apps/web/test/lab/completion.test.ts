import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { completeRules } from '../../src/lab/editing/language.js';
import { EXAMPLE_FILE } from '../../src/lab/workspace/example.js';

const EXAMPLE = EXAMPLE_FILE.text;

/** The options where the text has its ‸. */
function complete(text, explicit = true) {
  const state = EditorState.create({ doc: text.replace('‸', '') });
  return completeRules(new CompletionContext(state, text.indexOf('‸'), explicit))?.options ?? [];
}

const edited = (old, next) => EXAMPLE.replace(old, next);

it.each([
  ['a top-level key', '\nclasses:', '\nsty‸\nclasses:', ['styles'], ['format', 'hit']],
  ["an action's key", '    hit:', '    ‸\n    hit:', ['cooldown'], ['hit', 'classes']],
  ["an effect's key", '- if: chance(0.2)\n        apply: stunned', '- he‸', ['heal'], ['cost']],
  ['a key in a nested effect', 'apply: stunned', 'then: [{ ‸ }]', ['damage'], ['cost']],
  ['a stat in braces', 'maxMana: null', 'str‸', ['strength'], ['maxHealth']],
  ['an inherited class to change', '  ogre:\n', '  ‸\n  ogre:\n', ['warrior'], ['ogre']],
  ['a class', 'class: ogre', 'class: ‸', ['ogre', 'mage'], ['club']],
  ['an action in a list', '[club]', '[club, ‸]', ['club', 'cleave'], ['ogre']],
  ['an action in an unclosed list', '[club]', '[cl‸', ['club'], ['ogre']],
  ['a condition', 'apply: stunned', 'apply: p‸', ['poisoned'], ['warrior']],
  ['a team', 'team: heroes', 'team: ‸', ['heroes', 'monsters'], ['ogre']],
  ['a choice', 'icon: stun', 'area: ‸', ['one', 'all', 'random'], ['user']],
  ['a built-in', 'extends: adventure', 'extends: ‸', ['adventure'], ['ogre']],
  ['a formula', '+ 2d10', '+ ‸', ['heroLevel', 'user', 'clamp'], ['ogre']],
  ['a field', '+ 2d10', '+ user.‸', ['strength', 'health'], ['heroLevel']],
  ['a quoted name', 'chance(0.2)', "has(target, '‸')", ['stunned', 'plate'], ['user']],
])('suggests %s', (_, old, next, some, none) => {
  const labels = complete(edited(old, next)).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(some));
  expect(labels.filter((label) => none.includes(label))).toEqual([]);
});

const POOLED = `format: 1
pools: { rage: { max: 9 } }
conditions: { burning: { tags: [harmful] } }
classes: { wolf: { tags: [beast] } }
actions:
  howl:
    `;

it.each([
  ['‸', ['spends', 'endsTurn', 'priority', 'maxTargets']],
  ['spends: { ‸ }', ['rage']],
  ['effects: [{ gain: { ‸ } }]', ['rage']],
  ['effects: [{ summon: ‸ }]', ['wolf']],
  ['effects: [{ use: ‸ }]', ['howl']],
  ['effects: [{ remove: ‸ }]', ['burning', 'harmful']],
  ['cost: user.‸', ['rage']],
  ['cost: 1 + ‸', ['count', 'sum', 'highest', 'lowest']],
  ['cost: count(‸', ['allies', 'enemies', 'fallenAllies']],
  ['cost: sum(allies, ‸', ['each']],
  ["hit: has(target, '‸')", ['wolf', 'beast', 'harmful']],
])('knows pools, tags and groups, at %s', (line, some) => {
  expect(complete(POOLED + line).map(({ label }) => label)).toEqual(expect.arrayContaining(some));
});

it('describes a key, and adds its colon only where there is none', () => {
  const find = (text) => complete(text).find(({ label }) => label === 'constants');
  expect(find('format: 1\ncon‸')).toMatchObject({
    info: expect.stringContaining('Named numbers'),
    apply: 'constants: ',
  });
  expect(find('format: 1\ncon‸: {}').apply).toBeUndefined();
});

it('keeps quiet in a comment, in prose and while a number is typed', () => {
  expect(complete(edited('# Change', '# cl‸'))).toEqual([]);
  expect(complete(edited('name: Rolf', 'name: Ro‸'))).toEqual([]);
  expect(complete(edited('clubDamage: 45', 'clubDamage: 4‸'), false)).toEqual([]);
  expect(complete(edited('chance(0.8)', 'chance(0.‸)'), false)).toEqual([]);
});

it('copes with any half-written file', () => {
  const scraps = fc.constantFrom('', '*x', '&y ', '{', '[', '"', ': ', '\n- ', '\t', '__proto__: ');
  fc.assert(
    fc.property(fc.nat(EXAMPLE.length), fc.nat(40), scraps, (at, cut, scrap) => {
      const options = complete(`${EXAMPLE.slice(0, at)}${scrap}‸${EXAMPLE.slice(at + cut)}`);
      expect(options.filter(({ label }) => label.includes('cursor'))).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
