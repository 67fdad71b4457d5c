import type { Trait } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { MANA, type CharacterState, type Held, type Piece } from '../../state/state.js';
import { fall } from '../health/defeat.js';
import { recompute, requireRoom } from './holding.js';
import { keeperOf, poolMax, poolValue, reportPool, setPool, startOf } from '../pools/pools.js';
import { MAX_HEALTH, vitalsOf } from '../stats/stats.js';
import { sharesSlot, wearing } from './traits.js';
import { hasFallen, isFalling } from '../../state/presence.js';

// A piece that gives room for health or a pool brings that room filled, and takes its filling
// along when it comes off. What it could not take, it lacks from then on. Its actions' uses are its own too.

/** Health or a pool. */
interface Gauge {
  readonly value: number;
  readonly max: number;
  readonly start: number;
}

const HEALTH = 0;
const FIRST_POOL = 1;

function gaugesOf(scene: Scene, wearer: CharacterState): Gauge[] {
  const { state, ruleset } = scene;
  const max = wearer.stats[MAX_HEALTH]!;
  return [
    { value: wearer.health, max, start: max },
    ...ruleset.pools.map((pool) => ({
      value: poolValue(state, wearer, pool),
      max: poolMax(state, wearer, pool),
      start: startOf(scene, keeperOf(state, wearer, pool), pool),
    })),
  ];
}

/**
 * One gauge as one piece goes on or comes off. `least` is what the wearer keeps where it would be left with nothing.
 * `isBurden` is for a piece that goes on and lowers the maximum.
 */
function shift(
  { ruleset }: Scene,
  before: Gauge,
  after: Gauge,
  lacks: number | null,
  least: number,
  isBurden: boolean,
): [value: number, lacks: number | null] {
  const { add } = ruleset.arithmetic;
  const [wider, fuller] = [add(after.max, -before.max), add(after.start, -before.start)];
  const room = Math.max(Math.abs(wider), Math.abs(fuller));
  const filling = lacks === null ? Math.abs(fuller) : Math.max(0, add(room, -lacks));
  if ((wider || fuller) >= 0) return [Math.min(add(before.value, filling), after.max), lacks];
  const left = add(before.value, -filling);
  const value = Math.min(left > 0 ? left : least, after.max);
  // What spills over a lowered maximum is gone. Only a piece's own room keeps things.
  const taken = Math.min(add(before.value, -value), isBurden ? filling : Infinity);
  return [value, taken === filling ? lacks : add(room, -taken)];
}

/** Gives the wearer a list of traits that has one piece more or less. Returns what that piece then lacks. */
function refit(
  scene: Scene,
  wearer: CharacterState,
  held: readonly Held[],
  lacks: Piece['lacks'],
  isNewToWearer = false,
): Piece['lacks'] {
  const before = gaugesOf(scene, wearer);
  const isPutOn = held.length > wearer.held.length;
  wearer.held = held;
  recompute(scene, wearer);
  const shifted = gaugesOf(scene, wearer).map((after, i) => {
    // What a piece that lowers a maximum could not take from one wearer is no gift to the next.
    const isBurden = isPutOn && after.max < before[i]!.max;
    const lack = isBurden && isNewToWearer ? null : (lacks?.[i] ?? null);
    const least = i === HEALTH ? Math.min(1, wearer.health) : 0;
    return shift(scene, before[i]!, after, lack, least, isBurden);
  });
  if (!hasFallen(wearer)) wearer.health = shifted[HEALTH]![0];
  for (const pool of scene.ruleset.pools)
    setPool(scene, wearer, pool, shifted[FIRST_POOL + pool.index]![0]);
  return shifted.some(([, lack]) => lack !== null) ? shifted.map(([, lack]) => lack) : undefined;
}

const actionIds = ({ ruleset }: Scene, actions: readonly number[]): string[] =>
  actions.map((action) => ruleset.actions[action]!.id);

/** Moves the uses of a piece's actions from the wearer to the piece. Those that it has anyway stay used. */
function takeSpent(scene: Scene, wearer: CharacterState, { actions }: Trait): Piece['spent'] {
  const granted = actionIds(
    scene,
    actions.map(({ action }) => action),
  );
  const kept = actionIds(scene, wearer.actions);
  const spent = wearer.spent.filter(({ id }) => granted.includes(id));
  wearer.spent = wearer.spent.filter(({ id }) => !granted.includes(id) || kept.includes(id));
  return spent.length > 0 ? spent : undefined;
}

function giveSpent(wearer: CharacterState, { spent = [] }: Piece): void {
  for (const record of spent) {
    const own = wearer.spent.find(({ id }) => id === record.id);
    if (!own || own.uses < record.uses)
      wearer.spent = [...wearer.spent.filter((other) => other !== own), record];
  }
}

function report(scene: Scene, wearer: CharacterState, before: readonly Gauge[]): void {
  const now = gaugesOf(scene, wearer);
  const moved = (i: number): boolean =>
    before[i]!.max !== now[i]!.max || before[i]!.value !== now[i]!.value;
  for (const pool of scene.ruleset.declaredPools) {
    const i = FIRST_POOL + pool.index;
    if (moved(i))
      reportPool(
        scene,
        wearer,
        pool,
        scene.ruleset.arithmetic.add(now[i]!.value, -before[i]!.value),
        null,
      );
  }
  const { id: character, name } = wearer;
  if (moved(HEALTH) || moved(FIRST_POOL + MANA))
    scene.events?.push({
      type: 'vitalsChanged',
      character,
      name,
      ...vitalsOf(wearer),
      lost: 0,
      cause: null,
    });
}

/** What a character wears in the slot that this gear needs. */
export function wornInSlot(
  { ruleset }: Pick<Scene, 'ruleset'>,
  wearer: CharacterState,
  gear: Trait,
): Held | undefined {
  return wearer.held.find(({ trait }) => sharesSlot(ruleset.traits[trait]!, gear));
}

/** The most health that a character would have without what is `worn`, and with `gear`. */
export function maxHealthAfter(
  scene: Scene,
  wearer: CharacterState,
  worn: Held | undefined,
  gear?: Trait,
): number {
  const held = gear ? wearing(scene, wearer, gear) : wearer.held.filter((one) => one !== worn);
  const changed = { ...wearer, held };
  recompute(scene, changed);
  return changed.stats[MAX_HEALTH]!;
}

/** Takes off what is `worn`, puts on `piece`, or both. Returns what came off. */
export function changeGear(
  scene: Scene,
  wearer: CharacterState,
  worn: Held | undefined,
  piece?: Piece,
): Piece | undefined {
  const { traits } = scene.ruleset;
  const before = gaugesOf(scene, wearer);
  const without = wearer.held.filter((held) => held !== worn);
  let spent: Piece['spent'];
  if (worn) {
    const bare = { ...wearer, held: without };
    recompute(scene, bare);
    spent = takeSpent(scene, bare, traits[worn.trait]!);
    wearer.spent = bare.spent;
  }
  // The new piece goes on first, so that a larger purse has room for what the old one held.
  if (piece) {
    const gear = traits[piece.gear]!;
    const { id: character, name } = wearer;
    scene.events?.push({
      type: 'equipped',
      character,
      name,
      gear: gear.key,
      gearName: gear.name,
      slot: gear.slot!,
    });
    const held = wearing(scene, wearer, gear);
    requireRoom(scene, held, gear);
    const place = held.findIndex(({ trait }) => trait === gear.index);
    const lacks = refit(
      scene,
      wearer,
      worn ? held.toSpliced(place, 0, worn) : held,
      piece.lacks,
      piece.wearer !== wearer.id,
    );
    if (lacks)
      wearer.held = wearer.held.map((one) => (one === held[place] ? { ...one, lacks } : one));
    giveSpent(wearer, piece);
  }
  const lacks =
    worn &&
    refit(
      scene,
      wearer,
      wearer.held.filter((held) => held !== worn),
      worn.lacks,
    );
  report(scene, wearer, before);
  if (isFalling(wearer)) fall(scene, wearer, null);
  return (
    worn && {
      gear: worn.trait,
      ...(lacks && { lacks, wearer: wearer.id }),
      ...(spent && { spent }),
    }
  );
}
