import { Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { Happening } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { runEffects } from '../actions/effects.js';

// An encounter's `events`. In the code an event is something that is reported, so these are happenings.

function tryHappening(scene: Scene, { path, when, once, effects }: Happening): void {
  const { state } = scene;
  scene.countWork(1, path);
  if (once !== null && state.happened?.includes(once)) return;
  const frame = new Frame(scene, scene.ruleset.nobody);
  if (when && !when(frame)) return;
  if (once !== null) state.happened = [...(state.happened ?? []), once];
  runEffects(effects, frame);
}

/** Runs those of one moment, as listed. */
export function runHappenings(scene: Scene, moment: number): void {
  if (!(scene.ruleset.hooks & HOOKS.events) || !scene.encounter) return;
  for (const happening of scene.encounter.events)
    if (happening.at === moment) tryHappening(scene, happening);
}
