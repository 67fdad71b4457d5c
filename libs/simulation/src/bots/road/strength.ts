import type { GameState } from '@turnwright/game-core';
import {
  isCombatant,
  cloneState,
  priceInScratch,
  fireTriggers,
  lineUp,
  MAX_HEALTH,
  MANA,
  manaOf,
  NONE,
  recompute,
  Scene,
  seedRandom,
  TRIGGERS,
  unlessFault,
  useAction,
  changeGear,
  poolValue,
  startOf,
  displacedBy,
  type Campaign,
  type CharacterState,
  type FightTask,
  type Journey,
  type Piece,
  type Trait,
} from '@turnwright/game-core/internal/engine';
import { BotContext, targetOf, type Choice } from '../context.js';
import { SpreadDice, TRIALS } from '../spread-dice.js';
import { HealthBalance, isHostile } from '../standing.js';
import { Key } from '../key.js';

// No stat is known by name. What gear is worth is measured, with its wearer alone against the foes ahead.

export interface Strength {
  /** What it does for its side in a turn, in points of health. */
  readonly harm: number;
  /** How many of a foe's turns it stands. */
  readonly lasting: number;
  /** Its initiative and all its stats in one figure, for what the trials cannot tell apart. */
  readonly bulk: number;
}

/** A piece to put on and, where there is a choice, the one that makes room for it. */
export interface Fitting {
  readonly piece: Piece;
  readonly replacing?: Trait;
}

/** The length of a usual fight, over which mana and uses are spread. */
const TURNS = 5;
/** Rounds of trials, which together tell a chance to within a few points. */
const SHIFTS = 6;
const MOST_FOES = 4;
/** Keeps a member who does nothing, or whom nothing hurts, from counting for all or for nothing. */
const LEAST = 0.1;
const MOST_REMEMBERED = 50_000;

type Stop = Pick<Journey, 'ruleset' | 'campaign' | 'state' | 'task' | 'scene'>;

const UNKNOWN: Strength = { harm: LEAST, lasting: 1, bulk: 0 };

function mean(sample: (dice: SpreadDice) => number): number {
  let sum = 0;
  for (let shift = 0; shift < SHIFTS; shift++) {
    const dice = new SpreadDice((shift + 0.5) / SHIFTS / TRIALS);
    for (let trial = 0; trial < TRIALS; trial++) {
      sum += sample(dice.begin(trial));
      if (shift + trial === 0 && dice.draws === 0) return sum;
    }
  }
  return sum / SHIFTS / TRIALS;
}

function balanceOf(
  { ruleset, state }: Scene,
  { index }: CharacterState,
  play: (scene: Scene, who: CharacterState) => void,
): number {
  return mean((dice) => {
    const scene = new Scene(ruleset, cloneState(state));
    const balance = new HealthBalance(state.characters[index]!);
    [scene.dice, scene.meter] = [dice, balance];
    play(scene, scene.state.characters[index]!);
    return balance.total;
  });
}

/** The triggers of one turn in which the bearer does nothing. */
function idle(scene: Scene, bearer: CharacterState): void {
  for (const moment of [TRIGGERS.roundStart, TRIGGERS.turnStart, TRIGGERS.turnEnd])
    fireTriggers(scene, bearer, moment);
}

/** The health that a character's own triggers give its side in a turn. */
export const upkeepOf = (scene: Scene, bearer: CharacterState): number =>
  balanceOf(scene, bearer, idle);

/** Higher where any stat is, whatever their sizes. */
export const bulkOf = (stats: readonly number[]): number =>
  stats.reduce((sum, stat) => sum + Math.asinh(stat), 0);

/** An action, and a turn of whatever it has left on others, such as a poison. */
function playOut(scene: Scene, user: CharacterState, choice: Choice): void {
  const had = scene.state.characters.map(({ held }) => held);
  useAction(scene, user, choice.action!, targetOf(scene, choice));
  had.forEach((held, i) => {
    const other = scene.state.characters[i]!;
    if (other !== user && other.held !== held) idle(scene, other);
  });
}

/** How often in a usual fight a rested user can pay for an action. */
function timesOf(scene: Scene, user: CharacterState, { action }: Choice): number {
  const frame = priceInScratch(scene, user, action!);
  const { pools } = scene.ruleset;
  return Math.min(
    TURNS /
      (1 +
        Math.max(
          0,
          mean((dice) => ((scene.dice = dice), action!.cooldown?.(frame) ?? 0)),
        )),
    action!.uses?.(frame) ?? TURNS,
    frame.cost > 0 ? manaOf(user) / frame.cost : TURNS,
    ...action!.spends.map(({ pool, amount }) =>
      amount(frame) > 0 ? poolValue(scene.state, user, pools[pool]!) / amount(frame) : TURNS,
    ),
  );
}

/** The mean of a character's turns, when it plays its best actions as often as it can. Each is tried on one target. */
function harmOf(scene: Scene, user: CharacterState, counts: (choice: Choice) => boolean): number {
  const tried = new BotContext(seedRandom(0))
    .choices(scene, user)
    .filter(counts)
    .filter(({ action }, i, all) => action !== all[i - 1]?.action)
    .map((choice) => ({
      harm: balanceOf(scene, user, (copy, who) => playOut(copy, who, choice)),
      times: timesOf(scene, user, choice),
    }))
    .sort((a, b) => b.harm - a.harm);
  let [left, sum] = [TURNS, 0];
  for (const { harm, times } of tried) {
    sum += Math.max(0, harm) * Math.min(times, left);
    left -= Math.min(times, left);
  }
  return sum / TURNS;
}

/** A member's own pools, where they start full and so say what is left of a store, such as a wand's charges. */
function storesOf(
  { ruleset, scene }: Pick<Journey, 'ruleset' | 'scene'>,
  member: CharacterState,
): number[] {
  return ruleset.pools.map((pool) => {
    const max = member.stats[pool.maxStat]!;
    return pool.index !== MANA && !pool.shared && max > 0 && startOf(scene, member, pool) === max
      ? poolValue(scene.state, member, pool)
      : max;
  });
}

function putOn(scene: Scene, wearer: CharacterState, { piece, replacing }: Fitting): void {
  const { ruleset } = scene;
  changeGear(
    scene,
    wearer,
    displacedBy(ruleset, wearer.held, ruleset.traits[piece.gear]!, replacing),
    piece,
  );
}

/** The member alone with no conditions, in a piece if one is given. It is rested, but for some health and its stores. */
function partyOfOne(journey: Stop, member: CharacterState, fitting: Fitting | null): GameState {
  const { ruleset, state } = journey;
  const party = cloneState({ ...state.party, characters: [member], bags: undefined });
  const scene = new Scene(ruleset, party);
  const alone = party.characters[0]!;
  const held = alone.held
    .filter(({ trait }) => ruleset.traits[trait]!.kind !== 'condition')
    .map((one) => ({ ...one, source: 0 }));
  Object.assign(alone, {
    index: 0,
    held,
    statSeed: alone.statSeed && 1,
    pools: storesOf(journey, member),
  });
  recompute(scene, alone);
  if (fitting) putOn(scene, alone, fitting);
  const pools = storesOf({ ruleset, scene }, alone);
  Object.assign(alone, {
    health: alone.stats[MAX_HEALTH]! * 0.6,
    pools,
  });
  party.pools = [pools];
  return party;
}

/** Such as action points, which may be empty now and come back with every turn. */
function refillByTriggers({ ruleset, state }: Scene, hero: CharacterState): void {
  const scene = new Scene(ruleset, cloneState(state));
  const copy = scene.state.characters[hero.index]!;
  fireTriggers(scene, copy, TRIGGERS.battleStart);
  idle(scene, copy);
  hero.pools = hero.pools.map((value, i) => Math.max(value, copy.pools[i]!));
}

function measure(
  journey: Stop,
  fight: FightTask | undefined,
  member: CharacterState,
  fitting: Fitting | null,
): Strength {
  const { ruleset } = journey;
  const party = partyOfOne(journey, member, fitting);
  const state = fight ? lineUp(ruleset, fight, party, seedRandom(0)) : party;
  const scene = new Scene(ruleset, state);
  const hero = state.characters.find(({ id }) => id === member.id)!;
  const upkeep = upkeepOf(scene, hero);
  refillByTriggers(scene, hero);
  const foes = state.characters
    .filter((other) => other.team !== hero.team && isCombatant(other))
    .slice(0, MOST_FOES);
  const threats = foes.map((foe) =>
    harmOf(
      scene,
      foe,
      (choice) =>
        choice.target === hero.index || (choice.target === NONE && isHostile(state, foe, choice)),
    ),
  );
  const threat = threats.reduce((sum, one) => sum + one / threats.length, 0);
  const harm = harmOf(
    scene,
    hero,
    (choice) =>
      choice.target === hero.index || choice.target === NONE || isHostile(state, hero, choice),
  );
  const { initiative } = ruleset.turns;
  return {
    harm: LEAST + Math.max(0, harm + upkeep),
    lasting: hero.stats[MAX_HEALTH]! / (LEAST + threat),
    bulk: bulkOf([
      ...hero.stats,
      initiative ? mean((dice) => ((scene.dice = dice), initiative(scene.scratchFrame(hero)))) : 0,
    ]),
  };
}

/** By a member's key, and then by the piece that it tries on. What is measured follows from those alone. */
const memories = new WeakMap<Campaign, Map<string, Map<string, Strength>>>();

/** A member's strength as it is, or with a piece put on. */
export function strengthsOf(
  journey: Stop,
  member: CharacterState,
): (fitting: Fitting | null) => Strength {
  const { ruleset, campaign, state, task } = journey;
  // Away from a fight the next fight is not known yet, so one from about this far along stands in.
  const fight =
    task?.kind === 'fight'
      ? task
      : (campaign.fights[state.attempts - state.retries] ?? campaign.fights.at(-1));
  const { id, origin, level, held, own, learned, statSeed } = member;
  const key = new Key()
    .add(fight?.row ?? NONE)
    .addText(id)
    .add(origin)
    .add(level)
    .add(statSeed ? 1 : 0);
  for (const { trait, stacks } of held)
    if (ruleset.traits[trait]!.kind !== 'condition') key.add(trait).add(stacks);
  const lacks = held.flatMap((one) => one.lacks ?? []);
  key.addText(
    [
      ...storesOf(journey, member).slice(MANA + 1),
      ...lacks,
      ...(state.party.variables ?? []),
    ].join(),
  );
  if (own.length + learned.length > 0) key.addText(JSON.stringify([own, learned]));
  let memory = memories.get(campaign);
  if (!memory || memory.size >= MOST_REMEMBERED) memories.set(campaign, (memory = new Map()));
  const name = `${key.low} ${key.high}`;
  const known = memory.get(name) ?? memory.set(name, new Map()).get(name)!;
  return (fitting) => {
    const { piece, replacing } = fitting ?? {};
    const tried = piece
      ? `${piece.gear} ${piece.lacks} ${piece.wearer === id} ${replacing?.index}`
      : '';
    // A fault in a turn that is only imagined may never happen in play.
    if (!known.has(tried))
      known.set(
        tried,
        unlessFault(() => measure(journey, fight, member, fitting), UNKNOWN),
      );
    return known.get(tried)!;
  };
}

/** What a member's strength would next be found to be, once it had really put the piece on. */
export function strengthAfter(
  journey: Journey,
  { index }: CharacterState,
  fitting: Fitting,
): Strength {
  const { ruleset, campaign, state, task } = journey;
  const scene = new Scene(ruleset, cloneState(state.party));
  const wearer = scene.state.characters[index]!;
  return unlessFault(() => {
    putOn(scene, wearer, fitting);
    return strengthsOf({ ruleset, campaign, state, task, scene }, wearer)(null);
  }, UNKNOWN);
}
