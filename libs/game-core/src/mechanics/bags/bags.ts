import { LIMITS } from '../../limits.js';
import type { BagChange } from '../../model/events.js';
import { FaultError } from '../../model/fault.js';
import { causeOf, type Frame } from '../../model/frame.js';
import type { Contents, Ware } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { hasArrived } from '../../state/presence.js';
import {
  NONE,
  type Bag,
  type CharacterState,
  type GameState,
  type Piece,
} from '../../state/state.js';
import { stacksOf } from '../traits/traits.js';

// What each team carries: items, and the gear that nobody wears.

export const TOO_MUCH_GEAR = `a bag holds ${LIMITS.bag} pieces of gear. Give fewer`;

const EMPTY_BAG: Bag = { items: [], gear: [] };

export const bagOf = ({ bags }: GameState, team: number): Bag => bags?.[team] ?? EMPTY_BAG;

/** A character with no team has no bag. */
export function setBag(state: GameState, team: number, bag: Bag): void {
  if (team !== NONE)
    state.bags = state.teams.map((_, other) => (other === team ? bag : bagOf(state, other)));
}

export function itemCount(state: GameState, team: number, item: number): number {
  return bagOf(state, team).items.find((stack) => stack.item === item)?.count ?? 0;
}

export function countInBag(state: GameState, team: number, { kind, index }: Ware): number {
  if (kind === 'item') return itemCount(state, team, index);
  return bagOf(state, team).gear.reduce((sum, { gear }) => sum + Number(gear === index), 0);
}

/** Those whose gear is the team's. A latecomer's is a secret. */
export const wearersOf = ({ characters }: GameState, team: number): CharacterState[] =>
  characters.filter((one) => one.team === team && hasArrived(one));

/** How many the team has, with those that its members wear. */
export function countCarried(scene: Scene, team: number, ware: Ware): number {
  const { state } = scene;
  const { items, gear } = bagOf(state, team);
  scene.countWork((items.length + gear.length + state.characters.length) >> 5, 'bags');
  const wearers = ware.kind === 'gear' ? wearersOf(state, team) : [];
  return wearers.reduce(
    (sum, one) => sum + stacksOf(one, [ware.index]),
    countInBag(state, team, ware),
  );
}

/** How many more of it the bag takes. */
export function roomFor(state: GameState, team: number, ware: Ware): number {
  const { items, gear } = bagOf(state, team);
  if (ware.kind === 'gear') return Math.max(0, LIMITS.bag - gear.length);
  const has = itemCount(state, team, ware.index);
  return has === 0 && items.length >= LIMITS.bag ? 0 : Math.max(0, ware.max - has);
}

/** For what comes off a member, which always finds room. */
export function addPieces({ state }: Scene, team: number, pieces: readonly Piece[]): void {
  const bag = bagOf(state, team);
  if (pieces.length > 0) setBag(state, team, { ...bag, gear: [...bag.gear, ...pieces] });
}

function withCount({ items, gear }: Bag, { kind, index }: Ware, was: number, count: number): Bag {
  if (kind === 'item') {
    const stack = { item: index, count };
    const all =
      was === 0 ? [...items, stack] : items.map((old) => (old.item === index ? stack : old));
    return { items: count === 0 ? all.filter((one) => one !== stack) : all, gear };
  }
  let kept = 0;
  const added = Array.from({ length: Math.max(0, count - was) }, () => ({ gear: index }));
  return {
    items,
    gear: [...gear.filter((piece) => piece.gear !== index || kept++ < count), ...added],
  };
}

/** Adds or takes, and gives the real change. Items past their `max` are left behind, and too much gear is a fault. */
export function changeBag(
  scene: Scene,
  team: number,
  ware: Ware,
  wanted: number,
  how: BagChange | null,
  frame: Frame | null = null,
): number {
  const { state } = scene;
  if (team === NONE) return 0;
  const bag = bagOf(state, team);
  const was = countInBag(state, team, ware);
  const room = roomFor(state, team, ware);
  if (ware.kind === 'gear' && wanted > room)
    throw new FaultError(`gear.${ware.key}`, TOO_MUCH_GEAR);
  const amount = Math.max(-was, Math.min(wanted, room));
  if (amount === 0) return 0;
  scene.countWork((bag.items.length + bag.gear.length) >> 5, 'bags');
  const count = was + amount;
  setBag(state, team, withCount(bag, ware, was, count));
  const { key, name: wareName } = ware;
  const cause = frame && causeOf(frame);
  if (how)
    scene.events?.push({
      type: 'bagChanged',
      team: state.teams[team]!,
      ware: key,
      wareName,
      amount,
      count,
      how,
      cause,
    });
  return amount;
}

/** As a team sets out, with no event. */
export function fillBag(scene: Scene, team: number, contents: Contents): void {
  for (const [key, count] of contents)
    changeBag(scene, team, scene.ruleset.wares.get(key)!, count, null);
}
