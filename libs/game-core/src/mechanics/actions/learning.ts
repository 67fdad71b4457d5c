import type { Action, Ruleset } from '../../model/ruleset.js';
import type { CharacterState, Learned } from '../../state/state.js';
import type { Scene } from '../../model/scene.js';
import { usableItems } from '../bags/items.js';

/** The character's learned copy at `place`. Its id is the action's key, `#`, and its place from 1. */
export function learnedAction(
  ruleset: Ruleset,
  character: CharacterState,
  place: number,
): Action | undefined {
  const learned = character.learned[place];
  if (!learned) return undefined;
  const action = ruleset.actions[learned.action]!;
  return {
    ...action,
    id: `${action.key}#${place + 1}`,
    name: learned.name,
    values: learned.params,
  };
}

export function isLearned(action: Action): boolean {
  return action.id !== action.key;
}

export function learn(scene: Scene, character: CharacterState, lesson: Learned): void {
  if (character.learned.length === 0) character.learned = [];
  const place = character.learned.push(lesson) - 1;
  scene.events?.push({
    type: 'learned',
    character: character.id,
    name: character.name,
    action: learnedAction(scene.ruleset, character, place)!.id,
    actionName: lesson.name,
  });
}

/** All that the character was granted, then all that it learned, then the items that its team carries. */
export function actionsOf(
  scene: Pick<Scene, 'ruleset' | 'state'>,
  character: CharacterState,
): Action[] {
  const { ruleset } = scene;
  return [
    ...character.actions.map((index) => ruleset.actions[index]!),
    ...character.learned.map((_, place) => learnedAction(ruleset, character, place)!),
    ...usableItems(scene, character),
  ];
}

/** An item is found whether or not any is carried. */
export function findAction(
  ruleset: Ruleset,
  character: CharacterState,
  id: string,
): Action | undefined {
  for (const index of character.actions) {
    if (ruleset.actions[index]!.id === id) return ruleset.actions[index];
  }
  if (typeof id !== 'string') return undefined;
  const item = ruleset.items.get(id);
  if (item?.item!.isUsable) return item;
  const copy = learnedAction(ruleset, character, Number(id.slice(id.indexOf('#') + 1)) - 1);
  return copy?.id === id ? copy : undefined;
}
