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

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same option by its name. One that was reworded is the new name that shares most words, or else goes by order. */
function optionNow(
  { words: before }: Landmark,
  { landmark: { words: now } }: Spot,
  option: number,
): number | undefined {
  const same = placeIn(now, before, option);
  if (same !== undefined) return same;
  const [gone, fresh] = [unmatched(before, now), unmatched(now, before)];
  const own = new Set(wordsOf(before[option] ?? ''));
  const shares = fresh.map((i) => wordsOf(now[i]!).filter((word) => own.has(word)).length);
  const most = Math.max(0, ...shares);
  const likest = fresh.filter((_, i) => shares[i] === most);
  if (most > 0 && likest.length === 1) return likest[0];
  return gone.length === fresh.length ? fresh[gone.indexOf(option)] : undefined;
}

function moveCursors(
  map: RoadMap,
  keys: RoadKeys,
  { cursors: old, passed }: Whereabouts,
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
  const isNext = ([block, at]: (typeof passed)[number]): boolean =>
    map.find(keys.stops[`${block}.${at}`]) === next;
  if (next && map.isBefore(next, stop) && !passed.some(isNext))
    missing.add(`${describe(here)} before ${describe(here.next!)}`);
  const cursors = cursorsAt(map.campaign, stop);
  for (const cursor of old) {
    const spot = map.find(markAt(cursor));
    const now = cursors.find(({ block, at }) => block === spot?.block && at === spot.at);
    if (!now) continue;
    const mark = markAt(cursor)!;
    // A choice that has become a shop has no options left to take.
    const before = spot!.landmark.kind === 'shop' ? [] : cursor.taken;
    const taken = before.flatMap((option) => optionNow(mark, spot!, option) ?? []);
    // It may be among the new ones, which would then pay again.
    if (taken.length < before.length && unmatched(spot!.landmark.words, mark.words).length > 0)
      missing.add(`the options that were taken at ${describe(mark)}`);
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
    cursors: moveCursors(map, keys, old, missing),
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
