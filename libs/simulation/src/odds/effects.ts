import type { GameEvent, GameState, Ruleset } from '@turnwright/game-core';
import {
  MANA,
  hasFallen,
  poolValue,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';

/** Something other than damage that an action may do to its target. */
export interface EffectOdds {
  /**
   * `gains` is of a condition or a style, and `loses` and `resists` of a condition. `restores` is of mana
   * or a pool, and may be below 0. With `covered`, someone else takes the target's place.
   * `delays` is of its next turn, and `bags` of what its team carries. Both may be below 0.
   */
  readonly kind:
    | 'heals'
    | 'restores'
    | 'gains'
    | 'loses'
    | 'resists'
    | 'covered'
    | 'delays'
    | 'bags'
    | 'flees'
    | 'enters';
  /** Of the condition, the style, the pool, the ware, whoever covers or the target itself, or else `health` or `mana`. */
  readonly name: string;
  readonly chance: number;
  /** The amounts, when it happens. With `covered`, the damage to whoever covers. For a condition they are 0. */
  readonly least: number;
  readonly most: number;
}

type Effect = Pick<EffectOdds, 'kind' | 'name'> & { readonly amount: number };

/** One play of an action. */
export interface Play {
  /** Once the price is paid, which is no effect. */
  readonly before: GameState;
  readonly after: GameState;
  readonly events: readonly GameEvent[];
  /** By character: the whole of its hits, and the health that they took. */
  readonly dealt: readonly number[];
  readonly lost: readonly number[];
}

/** Sums that differ only by the order of adding are one amount. */
export const asOneAmount = (amount: number): number =>
  Number.isInteger(amount) ? amount : Number(amount.toFixed(9));

function amountsIn({ pools }: Ruleset, { before, after, lost }: Play, target: number): Effect[] {
  const [old, now] = [before.characters[target]!, after.characters[target]!];
  // What comes and goes with a new class is no healing.
  if (old.origin !== now.origin) return [];
  const amounts: Effect[] = [
    {
      kind: 'heals',
      name: 'health',
      amount: Math.max(0, asOneAmount(now.health + (lost[target] ?? 0) - old.health)),
    },
    ...pools.map((pool): Effect => {
      const amount = asOneAmount(poolValue(after, now, pool) - poolValue(before, old, pool));
      return { kind: 'restores', name: pool.index === MANA ? pool.key : pool.name, amount };
    }),
  ];
  return amounts.filter(({ amount }) => amount !== 0);
}

function traitsIn({ traits }: Ruleset, old: CharacterState, now: CharacterState): Effect[] {
  // The fallen lose all their conditions, which goes without saying.
  if (old.held === now.held || (hasFallen(now) && !hasFallen(old))) return [];
  const copiesOf = ({ held }: CharacterState, of: number): CharacterState['held'] =>
    held.filter(({ trait }) => trait === of);
  const stacks = (one: CharacterState, of: number): number =>
    copiesOf(one, of).reduce((sum, held) => sum + held.stacks, 0);
  const turns = (one: CharacterState, of: number): number =>
    copiesOf(one, of).reduce((sum, held) => sum + (held.turns ?? Infinity), 0);
  return [...new Set([...old.held, ...now.held].map(({ trait }) => trait))].flatMap(
    (trait): Effect[] => {
      const { name, kind } = traits[trait]!;
      if (stacks(now, trait) > stacks(old, trait) || turns(now, trait) > turns(old, trait))
        return [{ kind: 'gains', name, amount: 0 }];
      return kind === 'condition' && stacks(now, trait) === 0
        ? [{ kind: 'loses', name, amount: 0 }]
        : [];
    },
  );
}

/** What was tried and came to nothing leaves no mark on the state, so only events tell of it. */
function foiledIn({ after, events, dealt }: Play, target: string): Effect[] {
  return events.flatMap((event): Effect[] => {
    if (event.type === 'covered' && event.target === target) {
      const guard = after.characters.findIndex(({ id }) => id === event.character);
      return [{ kind: 'covered', name: event.name, amount: asOneAmount(dealt[guard] ?? 0) }];
    }
    if (!('character' in event) || event.character !== target) return [];
    if (event.type === 'healed') return [{ kind: 'heals', name: 'health', amount: 0 }];
    return event.type === 'conditionResisted'
      ? [{ kind: 'resists', name: event.conditionName, amount: 0 }]
      : [];
  });
}

function movesIn({ events }: Play, { id, name }: CharacterState): Effect[] {
  const delay = events.reduce(
    (sum, event) => (event.type === 'delayed' && event.character === id ? sum + event.amount : sum),
    0,
  );
  const happens = (kind: Effect['kind'], test: (event: GameEvent) => boolean): Effect[] =>
    events.some(test) ? [{ kind, name, amount: 0 }] : [];
  return [
    ...(delay === 0 ? [] : [{ kind: 'delays', name, amount: asOneAmount(delay) } as const]),
    ...happens('flees', (event) => event.type === 'fled' && event.character === id),
    ...happens('enters', (event) => event.type === 'swapped' && event.target === id),
  ];
}

/** The item that the action uses up is its price, and no effect. */
function waresIn({ events, after }: Play, { team }: CharacterState): Effect[] {
  const amounts = new Map<string, number>();
  for (const event of events)
    if (event.type === 'bagChanged' && event.how === 'given' && event.team === after.teams[team])
      amounts.set(event.wareName, (amounts.get(event.wareName) ?? 0) + event.amount);
  return [...amounts].flatMap(([name, amount]) => (amount ? { kind: 'bags', name, amount } : []));
}

/** Adds up what many plays of an action did to one character, by comparing it before and after. */
export class EffectTally {
  private readonly seen = new Map<string, EffectOdds>();

  constructor(private readonly ruleset: Ruleset) {}

  add(play: Play, target: number, weight: number): void {
    const [old, now] = [play.before.characters[target]!, play.after.characters[target]!];
    const effects = [
      ...amountsIn(this.ruleset, play, target),
      ...traitsIn(this.ruleset, old, now),
      ...foiledIn(play, now.id),
      ...movesIn(play, now),
      ...waresIn(play, now),
    ];
    const counted = new Set<string>();
    for (const { kind, name, amount } of effects) {
      const key = `${kind} ${name}`;
      if (counted.has(key)) continue;
      counted.add(key);
      const { chance = 0, least = amount, most = amount } = this.seen.get(key) ?? {};
      const range = { least: Math.min(least, amount), most: Math.max(most, amount) };
      this.seen.set(key, { kind, name, chance: chance + weight, ...range });
    }
  }

  odds(share: (weight: number) => number): EffectOdds[] {
    return [...this.seen.values()].map((effect) => ({ ...effect, chance: share(effect.chance) }));
  }
}
