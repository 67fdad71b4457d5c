import type { Frame } from '../model/frame.js';
import type { VariableEdit } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';

// The numbers and tests that belong to the game, and to no character.

export const variablesIn = ({ state, ruleset }: Scene): readonly number[] =>
  state.variables ?? ruleset.variables;

/** The verb `remember`. All values are worked out before any variable changes. */
export function remember(frame: Frame, edits: readonly VariableEdit[]): void {
  const { scene } = frame;
  const values = variablesIn(scene).slice();
  scene.countWork(values.length >> 6, 'variables');
  for (const { variable, value } of edits) values[variable] = value(frame) + 0;
  scene.state.variables = values;
}
