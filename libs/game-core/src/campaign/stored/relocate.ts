import { quote } from '../../text/words.js';
import {
  cursorInto,
  cursorsAt,
  type Cursor,
  type Landmark,
  type Passed,
  type Progress,
  type RoadKeys,
  type Sale,
} from '../state.js';
import type { RoadMap, Spot } from './landmarks.js';

// Finds a stored campaign's place on a road that has changed.

type Whereabouts = Pick<Progress, 'cursors' | 'passed' | 'story' | 'sold'>;

function describe({ kind, id, words }: Landmark): string {
  return id === undefined
    ? `the ${kind} ${words.map(quote).join(' / ') || 'that sells nothing'}`
    : `the ${kind} with the id ${quote(id)}`;
}

/** The place of a name in another list, among those that are spelt alike. */
function placeIn(
  other: readonly string[],
  names: readonly string[],
  place: number,
): number | undefined {
  const namesakes = (list: readonly string[]): number[] =>
    list.flatMap((name, i) => (name === names[place] ? i : []));
  return namesakes(other)[namesakes(names).indexOf(place)];
}

const unmatched = (names: readonly string[], other: readonly string[]): number[] =>
  names.flatMap((_, i) => (placeIn(other, names, i) === undefined ? i : []));

/** The same option by its name. If that has gone, it is taken to be reworded, and goes by order among the new names. */
function optionNow({ words }: Landmark, { landmark }: Spot, option: number): number | undefined {
  return (
    placeIn(landmark.words, words, option) ??
    unmatched(landmark.words, words)[unmatched(words, landmark.words).indexOf(option)]
  );
}

function moveCursors(
  map: RoadMap,
  keys: RoadKeys,
  old: readonly Cursor[],
  missing: Set<string>,
): Cursor[] {
  const markAt = ({ block, at }: Cursor): Landmark | undefined => keys.stops[`${block}.${at}`];
  const here = old.length > 0 ? markAt(old.at(-1)!) : undefined;
  // It is over, or has not set out.
  if (!here) return old.slice(0, 1).map(() => cursorInto(0));
  const stop = map.find(here);
  if (!stop) {
    const doubt = map.alike(here).length > 0 ? ' (it cannot be told from others like it)' : '';
    missing.add(describe(here) + doubt);
    return [];
  }
  // What it holds may have been used again further on, and the party must not jump there.
  const next = map.find(here.next);
  if (next && map.isBefore(next, stop))
    missing.add(`${describe(here)} before ${describe(here.next!)}`);
  const cursors = cursorsAt(map.campaign, stop);
  for (const cursor of old) {
    const spot = map.find(markAt(cursor));
    const now = cursors.find(({ block, at }) => block === spot?.block && at === spot.at);
    if (!now) continue;
    const taken = cursor.taken.flatMap((option) => optionNow(markAt(cursor)!, spot!, option) ?? []);
    Object.assign(now, { luck: cursor.luck, taken: [...new Set([...taken, ...now.taken])] });
  }
  const repeats = old.filter(({ block }) => keys.loops.includes(block)).map((loop) => loop.repeats);
  const loops = cursors.filter(({ block }) => map.loops.has(block));
  if (loops.length === repeats.length) loops.forEach((loop, i) => (loop.repeats = repeats[i]!));
  else if (repeats.some((left) => left > 0))
    missing.add(`the same \`repeat\`s around ${describe(here)}`);
  return cursors;
}

/** Only the stop at hand must still be there. Texts and stops behind the party that have gone are forgotten. */
export function relocate(
  map: RoadMap,
  keys: RoadKeys,
  old: Whereabouts,
  missing: Set<string>,
): Whereabouts {
  return {
    cursors: moveCursors(map, keys, old.cursors, missing),
    story: old.story.flatMap((told) => {
      const task = map.find(keys.texts[told.text])?.task;
      return task?.kind === 'story' ? { ...told, text: task.text } : [];
    }),
    // Where the shop cannot be told from others, none of them gets its stock back.
    sold: old.sold?.flatMap(([block, at, ware, count]) => {
      const landmark = keys.stops[`${block}.${at}`];
      const spot = map.find(landmark);
      const shops = spot ? [spot] : landmark ? map.alike(landmark) : [];
      return shops.map((shop): Sale => [shop.block, shop.at, ware, count]);
    }),
    passed: old.passed.flatMap(([block, at, option]): Passed[] => {
      const landmark = keys.stops[`${block}.${at}`];
      const spot = map.find(landmark);
      if (!spot || option == null) return spot ? [[spot.block, spot.at]] : [];
      const taken = optionNow(landmark!, spot, option);
      return taken === undefined ? [] : [[spot.block, spot.at, taken]];
    }),
  };
}
