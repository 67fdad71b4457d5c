import type { ChoiceTask } from '../../model/campaign.js';
import { quote } from '../../text/words.js';
import {
  cursorInto,
  type Cursor,
  type Landmark,
  type Passed,
  type Progress,
  type RoadKeys,
} from '../state.js';
import type { RoadMap, Spot } from './landmarks.js';

// Finds a stored campaign's place on a road that has changed.

type Place = Pick<Progress, 'cursors' | 'passed' | 'story'>;

function describe({ kind, id, words }: Landmark): string {
  return id === undefined
    ? `the ${kind} ${words.map(quote).join(' / ')}`
    : `the ${kind} with the id ${quote(id)}`;
}

/** The same option, by its name and among those of that name. */
function optionNow({ words }: Landmark, { landmark }: Spot, option: number): number | undefined {
  const namesakes = (names: readonly string[]): number[] =>
    names.flatMap((name, i) => (name === words[option] ? i : []));
  return namesakes(landmark.words)[namesakes(words).indexOf(option)];
}

/** The cursors of a party that has just come to a stop. */
function cursorsAt({ openers, campaign: { blocks } }: RoadMap, stop: Spot): Cursor[] {
  const cursors = [{ ...cursorInto(stop.block), at: stop.at }];
  for (let opener; (opener = openers.get(cursors[0]!.block));) {
    const { block, at, option } = opener;
    const comesBack =
      option !== undefined && (blocks[block]![at] as ChoiceTask).options[option]!.again;
    cursors.unshift({
      ...cursorInto(block),
      ...(comesBack ? { at, taken: [option] } : { at: at + 1 }),
    });
  }
  return cursors;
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
  const cursors = cursorsAt(map, stop);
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
export function relocate(map: RoadMap, keys: RoadKeys, old: Place, missing: Set<string>): Place {
  return {
    cursors: moveCursors(map, keys, old.cursors, missing),
    story: old.story.flatMap((text) => {
      const task = map.find(keys.texts[text])?.task;
      return task?.kind === 'story' ? task.text : [];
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
