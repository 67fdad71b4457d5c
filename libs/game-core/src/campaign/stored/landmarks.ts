import { isStop, type Campaign, type Place, type Task } from '../../model/campaign.js';
import { noteKeys } from '../../model/keys.js';
import type { Journey } from '../journey.js';
import { cursorsAt, type Cursor, type Landmark, type Progress, type RoadKeys } from '../state.js';

// A stored campaign knows a step by its `id` or, where it has none, by what it holds.

/** A stop or a text, and where it stands. */
export interface Spot extends Place {
  readonly task: Task;
  readonly landmark: Landmark;
}

/** Enough to know a text by after a typo is mended. */
const longestWords = (text: string): string[] =>
  [...new Set(text.split(/\s+/))]
    .sort((a, b) => b.length - a.length)
    .slice(0, 3)
    .map((word) => word.slice(0, 20));

function landmarkOf({ texts }: Campaign, task: Task): Landmark | undefined {
  const named = (id: string | null): { id?: string } => (id === null ? {} : { id });
  const { kind } = task;
  if (kind === 'fight')
    return { kind, ...named(task.isNamed ? task.id : null), words: [task.encounter.key] };
  if (kind === 'choice')
    return { kind, ...named(task.id), words: task.options.map(({ name }) => name) };
  if (kind === 'shop') return { kind, ...named(task.id), words: [...task.offers.keys()] };
  if (kind === 'story')
    return { kind, ...named(task.id), words: longestWords(texts[task.text]!.source) };
  return undefined;
}

/** The landmarks of one campaign. */
export class RoadMap {
  private static readonly known = new WeakMap<Campaign, RoadMap>();
  readonly spots: readonly Spot[];
  readonly loops = new Set<number>();
  private readonly byText = new Map<number, Task>();
  private readonly marked = new Map<Task, Landmark>();

  static of(campaign: Campaign): RoadMap {
    if (!this.known.has(campaign)) this.known.set(campaign, new RoadMap(campaign));
    return this.known.get(campaign)!;
  }

  private constructor(readonly campaign: Campaign) {
    this.spots = campaign.blocks.flatMap((tasks, block) =>
      tasks.flatMap((task, at) => {
        if (task.kind === 'story') this.byText.set(task.text, task);
        if (task.kind === 'block' && task.repeat) this.loops.add(task.block);
        const landmark = landmarkOf(campaign, task);
        return landmark ? { block, at, task, landmark } : [];
      }),
    );
  }

  /** Those with its id or, if it has none, those that share the most of its words, and over half. */
  alike({ kind, id, words }: Landmark): Spot[] {
    const ofKind = this.spots.filter(({ landmark }) => landmark.kind === kind);
    if (id !== undefined) {
      const named = (wanted: Landmark['kind']): Spot[] =>
        this.spots.filter(({ landmark }) => landmark.kind === wanted && landmark.id === id);
      // Release 1.1 had no shops, and made do with choices.
      return kind === 'choice' && named(kind).length === 0 ? named('shop') : named(kind);
    }
    if (words.length === 0) return ofKind.filter(({ landmark }) => landmark.words.length === 0);
    const wanted = new Set(words);
    const shares = ofKind.map(
      ({ landmark }) => new Set(landmark.words.filter((word) => wanted.has(word))).size,
    );
    const most = shares.reduce((a, b) => Math.max(a, b), 0);
    return most > wanted.size / 2 ? ofKind.filter((_, i) => shares[i] === most) : [];
  }

  /** Where several are alike, it goes by their order, and only if there are still as many. */
  find(landmark: Landmark | undefined): Spot | undefined {
    const [place, count] = landmark?.among ?? [0, 1];
    const alike = landmark ? this.alike(landmark) : [];
    return alike.length === count ? alike[place] : undefined;
  }

  /** Whether a party at `a` has yet to come to `b`. Neither option of a choice is before the other. */
  isBefore(a: Place, b: Place): boolean {
    const [ours, theirs] = [cursorsAt(this.campaign, a), cursorsAt(this.campaign, b)];
    const level = ours.findIndex(
      ({ block, at }, i) => block !== theirs[i]?.block || at !== theirs[i].at,
    );
    const [one, other] = [ours[level], theirs[level]];
    return one !== undefined && (!other || (one.block === other.block && one.at < other.at));
  }

  /** What a state needs to find these places again. */
  keysOf(all: readonly Pick<Progress, 'cursors' | 'passed' | 'story' | 'sold'>[]): RoadKeys {
    const stops: Record<string, Landmark> = {};
    const texts: Record<number, Landmark> = {};
    const cursors = all.flatMap((progress) => progress.cursors);
    const places = [
      ...cursors.map(({ block, at }) => [block, at] as const),
      ...all.flatMap(({ passed }) => passed),
      ...all.flatMap(({ sold }) => sold ?? []),
    ];
    for (const [block, at] of places) {
      const task = this.campaign.blocks[block]?.[at];
      if (isStop(task)) stops[`${block}.${at}`] = this.mark(task);
    }
    for (const { cursors } of all) {
      const place = `${cursors.at(-1)?.block}.${cursors.at(-1)?.at}`;
      const next = stops[place] && stops[place].id === undefined && this.stopAfter(cursors);
      if (next) stops[place] = { ...stops[place]!, next: this.mark(next) };
    }
    for (const { text } of all.flatMap(({ story }) => story))
      texts[text] = this.mark(this.byText.get(text)!);
    return {
      stops,
      texts,
      loops: cursors.map(({ block }) => block).filter((block) => this.loops.has(block)),
    };
  }

  private stopAfter(cursors: readonly Cursor[]): Task | undefined {
    for (const cursor of cursors.toReversed()) {
      // An outer cursor stands at what comes next already.
      const stop = this.firstStopIn(cursor.block, cursor.at + Number(cursor === cursors.at(-1)));
      if (stop) return stop;
    }
    return undefined;
  }

  private firstStopIn(block: number, from: number): Task | undefined {
    const tasks = this.campaign.blocks[block]!;
    for (let at = from; at < tasks.length; at++) {
      const task = tasks[at]!;
      const stop = task.kind === 'block' ? this.firstStopIn(task.block, 0) : task;
      if (isStop(stop)) return stop;
    }
    return undefined;
  }

  private mark(task: Task): Landmark {
    if (!this.marked.has(task)) {
      const landmark = landmarkOf(this.campaign, task)!;
      const alike = this.alike(landmark);
      const among = [alike.findIndex((spot) => spot.task === task), alike.length] as const;
      this.marked.set(task, alike.length > 1 ? { ...landmark, among } : landmark);
    }
    return this.marked.get(task)!;
  }
}

/** Brings a campaign's `keys` up to date. Call it before its state is given out. */
export function noteRoadKeys({ ruleset, campaign, state }: Journey): void {
  const all = state.lastStop ? [state, state.lastStop] : [state];
  const members = [...state.party.characters, ...(state.away?.characters ?? [])]
    .map(({ id }) => id)
    .filter((id) => campaign.names.has(id));
  state.keys = { ...RoadMap.of(campaign).keysOf(all), members };
  for (const { party, away } of all)
    for (const members of away ? [party, away] : [party]) noteKeys(ruleset, members);
  if (state.fight) noteKeys(ruleset, state.fight);
}
