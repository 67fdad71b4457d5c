import { Text } from '@codemirror/state';
import fc from 'fast-check';
import { effectScope, nextTick, ref } from 'vue';
import { changeBetween, diagnosticOf } from '../../src/editor/marks.js';
import { useSettled } from '../../src/editor/use-settled.js';

it.each([
  [1, 8, 'Niccolò'],
  [1, 15, '|'],
  [1, 99, 'c'],
  [2, 1, ''],
  [9, 1, 'end'],
])('marks line %d, column %d as %j', (line, column, marked) => {
  const text = Text.of(['attack Niccolò|Orc', '', 'end']);
  const { from, to } = diagnosticOf(text, { line, column, message: '' });
  expect(text.sliceString(from, to)).toBe(marked);
});

it('changes only what differs between two texts', () => {
  expect(changeBetween('health: 420\n', 'health: 450\n')).toEqual({ from: 9, to: 10, insert: '5' });
  const text = fc.string({ unit: fc.constantFrom('a', 'b') });
  fc.assert(
    fc.property(text, text, (old, next) => {
      const { from, to, insert } = changeBetween(old, next);
      return from <= to && old.slice(0, from) + insert + old.slice(to) === next;
    }),
    { seed: 1 },
  );
});

it('waits for a pause in the typing', async () => {
  jest.useFakeTimers();
  const typed = ref('4');
  const settled = effectScope().run(() => useSettled(() => typed.value, 300));
  for (const text of ['45', '450']) {
    typed.value = text;
    await nextTick();
    jest.advanceTimersByTime(200);
  }
  expect(settled.value).toBe('4');
  jest.advanceTimersByTime(100);
  expect(settled.value).toBe('450');
  jest.useRealTimers();
});
