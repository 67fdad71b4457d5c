import { Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { Happening } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { runEffects } from '../actions/effects.js';

// An encounter's `events`. In the code an event is something that is reported, so these are happenings.

/** Under `choose: first`, the moment between the choices and the turns. It has no trigger, and so no hook. */
export const ALL_CHOSEN = 0;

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

export function forgetLastRound({ state, encounter }: Scene): void {
  const again = encounter?.events.flatMap(({ once, isEachRound }) => (isEachRound ? once : []));
  if (again?.length) state.happened = state.happened!.filter((key) => !again.includes(key));
}

/** After a patch, an event that has run is known by its effects or else by its test, whichever it has kept. */
export function followHappenings({ state, encounter }: Scene): void {
  const { happened } = state;
  if (!happened || !encounter) return;
  const keys = encounter.events.flatMap(({ once }) => once ?? []);
  const unclaimed = keys.filter((key) => !happened.includes(key));
  state.happened = happened.map((old) => {
    if (keys.includes(old)) return old;
    const shares = (part: number) => (key: string) => key.split(' ')[part] === old.split(' ')[part];
    const key = unclaimed.find(shares(0)) ?? unclaimed.find(shares(1));
    return key === undefined ? old : unclaimed.splice(unclaimed.indexOf(key), 1)[0]!;
  });
}
