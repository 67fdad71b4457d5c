import type { Vitals } from '../../model/events.js';
import { MANA, type CharacterState, type Held, type OwnStat } from '../../state/state.js';
import { capPools, fitPools } from '../pools/pools.js';
import { withoutCopies } from '../traits/sources.js';
import { statsEntry } from './stat-cache.js';
import { rollStat } from './rolled-stats.js';
import { fall } from '../health/defeat.js';
import { FaultError, finite } from '../../model/fault.js';
import { causeOf, Frame } from '../../model/frame.js';
import { round } from '../../model/numbers.js';
import type { Scene } from '../../model/scene.js';
import { isAlive } from '../../state/presence.js';

export const MAX_HEALTH = 0;
export const MAX_MANA = 1;

const TOO_LARGE = 'the stat grew too large to hold';

export function vitalsOf({ health, pools, stats, hasMana }: CharacterState): Vitals {
  return {
    health,
    maxHealth: stats[MAX_HEALTH]!,
    mana: hasMana ? pools[MANA]! : null,
    maxMana: hasMana ? stats[MAX_MANA]! : null,
  };
}

function modify(stat: number, base: number, held: readonly Held[], frame: Frame): number {
  const { traits, arithmetic, bounds } = frame.scene.ruleset;
  let value = base;
  for (const { trait } of held) {
    for (const add of traits[trait]!.add)
      if (add.stat === stat) value = arithmetic.add(value, add.amount(frame));
  }
  for (const { trait } of held) {
    for (const by of traits[trait]!.multiply)
      if (by.stat === stat) value = arithmetic.tidy(value * by.amount(frame));
  }
  const bound = bounds.get(stat);
  if (!bound) return value;
  return Math.max(bound.min, Math.min(bound.isWhole ? round(value) : value, bound.max));
}

/** Many stats times many modifiers count against the budget. An ordinary character costs little. */
function spendOnStats(scene: Scene, { held, own }: CharacterState): void {
  const { traits, stats } = scene.ruleset;
  let visits = own.length + 4;
  for (const { trait } of held)
    visits += 1 + traits[trait]!.add.length + traits[trait]!.multiply.length;
  scene.countWork((visits * stats.length) >> 7, 'stats');
}

export function computeStats(scene: Scene, character: CharacterState): void {
  spendOnStats(scene, character);
  const entry = statsEntry(scene.ruleset, character);
  if (entry?.stats) {
    scene.countWork(entry.work, 'stats');
    character.stats = entry.stats;
    character.hasMana = entry.hasMana;
    return;
  }
  const { budget } = scene;
  workOutStats(scene, character);
  if (entry)
    Object.assign(entry, {
      stats: character.stats,
      hasMana: character.hasMana,
      work: budget - scene.budget,
    });
}

function workOutStats(scene: Scene, character: CharacterState): void {
  const stats = scene.ruleset.nobody.stats.slice();
  const frame = scene.scratchFrame(character);
  frame.values = stats;
  const held = withoutCopies(scene.ruleset, character);
  for (const { stat, base, path, rolls } of scene.ruleset.origins[character.origin]!.stats) {
    const own = character.own.length === 0 ? undefined : ownStat(character, stat);
    const start =
      own?.value !== undefined
        ? own.value
        : rolls
          ? rollStat(frame, stat, base!)
          : base && base(frame);
    if (stat === MAX_MANA) character.hasMana = start !== null;
    if (start === null) continue;
    const value = modify(
      stat,
      own ? scene.ruleset.arithmetic.add(start, own.change) : start,
      held,
      frame,
    );
    if (!Number.isFinite(value)) throw new FaultError(path, TOO_LARGE);
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    stats[stat] = (stat <= MAX_MANA ? Math.max(0, value) : value) + 0;
  }
  character.stats = stats;
}

/** A stat whose dice are rolled each time, with all that modifies it. */
export function rollAgain(scene: Scene, character: CharacterState, stat: number): number {
  const formula = scene.ruleset.origins[character.origin]?.stats.find((one) => one.stat === stat);
  const own = ownStat(character, stat);
  if (!formula?.rolls || own?.value !== undefined) return character.stats[stat]!;
  const frame = new Frame(scene, character);
  frame.values = character.stats;
  const base = scene.ruleset.arithmetic.add(formula.base!(frame), own?.change ?? 0);
  return finite(modify(stat, base, withoutCopies(scene.ruleset, character), frame), formula.path);
}

function ownStat(character: CharacterState, stat: number): OwnStat | undefined {
  return character.own.find((own) => own.stat === stat);
}

/** Recomputes the stats, and keeps health and mana within their new maximums. */
export function refreshStats(scene: Scene, character: CharacterState, frame: Frame | null): void {
  const { stats: before, hasMana: hadMana, health } = character;
  computeStats(scene, character);
  fitPools(scene, character, before, frame);
  const { stats, hasMana } = character;
  const same = stats[MAX_HEALTH] === before[MAX_HEALTH] && stats[MAX_MANA] === before[MAX_MANA];
  if (same && hasMana === hadMana) return;
  character.health = Math.min(health, stats[MAX_HEALTH]!);
  capPools(scene, character);
  const { id, name } = character;
  const lost = scene.ruleset.arithmetic.add(health, -character.health);
  if (lost > 0) scene.meter?.damaged(frame, character, lost, lost);
  scene.events?.push({
    type: 'vitalsChanged',
    character: id,
    name,
    ...vitalsOf(character),
    lost,
    cause: frame && causeOf(frame),
  });
  if (health > 0 && !isAlive(character)) fall(scene, character, frame);
}

export interface StatEdit {
  readonly stat: number;
  readonly amount: number;
}

/** The `set` and `change` verbs. */
export function editStats(
  frame: Frame,
  character: CharacterState,
  edits: readonly StatEdit[],
  verb: 'set' | 'change',
): void {
  const { scene } = frame;
  for (const { stat, amount } of edits) {
    const old = ownStat(character, stat) ?? { stat, change: 0 };
    const edited: OwnStat =
      verb === 'set'
        ? { stat, value: amount + 0, change: 0 }
        : { ...old, change: scene.ruleset.arithmetic.add(old.change, amount) };
    if (!Number.isFinite(edited.change)) throw new FaultError('stats', TOO_LARGE);
    character.own = [...character.own.filter((own) => own !== old), edited];
  }
  refreshStats(scene, character, frame);
  for (const { stat } of edits) {
    scene.events?.push({
      type: 'statChanged',
      character: character.id,
      name: character.name,
      stat: scene.ruleset.stats[stat]!.key,
      statName: scene.ruleset.stats[stat]!.name,
      show: scene.ruleset.stats[stat]!.show,
      value: character.stats[stat]!,
      cause: causeOf(frame),
    });
  }
}
