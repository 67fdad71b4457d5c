import { isTeamPool } from '../../mechanics/pools/pools.js';
import { actionByKey, keyInId } from '../../model/keys.js';
import type { Action, Pool, Ruleset, Trait } from '../../model/ruleset.js';
import { NONE, type Held, type Piece } from '../../state/state.js';
import { findOrigin } from './origins.js';
import type { StoredCharacter, StoredState } from './shape.js';

/** Stands for a pool's value where the rules have only now gained that pool. */
export const NEW_POOL = -1;

const traitsByPath = new WeakMap<Ruleset, ReadonlyMap<string, Trait>>();

/** The values in the order of the keys `now`. */
function reordered<Value>(
  values: readonly Value[],
  before: readonly string[],
  now: readonly string[],
  ifNew: (place: number) => Value,
): Value[] {
  const byKey = new Map(before.map((key, i) => [key, values[i]]));
  return now.map((key, place) => byKey.get(key) ?? ifNew(place));
}

/** Gives a stored state the indexes of other rules, going by its `keys`. */
export class Reindexer {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly stored: StoredState,
    /** Filled with all that the state uses and the rules lack. The result is then of no use. */
    private readonly missing: Set<string>,
  ) {}

  state(): StoredState {
    const { ruleset, stored } = this;
    const { encounter, variables, keys } = stored;
    if (encounter !== null && !ruleset.encounters.has(encounter))
      this.lack(`encounters.${encounter}`);
    return {
      ...stored,
      layout: ruleset.layout,
      keys: ruleset.keys as StoredState['keys'],
      characters: stored.characters.map((character, i) => this.character(character, i)),
      pools: stored.pools?.map((values) => this.pools(values, ({ shared }) => shared)),
      purses: stored.purses
        ?.map((purse) => ({ ...purse, pool: ruleset.keys.pools.indexOf(keys.pools[purse.pool]!) }))
        .filter(({ pool }) => pool !== NONE),
      bag: stored.bag.map((piece) => ({
        ...piece,
        gear: this.trait(piece.gear)?.index ?? NONE,
        lacks: this.lacks(piece.lacks),
      })),
      variables:
        variables &&
        reordered(variables, keys.variables, ruleset.keys.variables, (i) => ruleset.variables[i]!),
      pending: stored.pending?.map((move) => {
        if (move?.action == null) return move;
        const key = keyInId(move.action);
        const known = Object.values(keys.actions).find(([other]) => other === key) ?? [key];
        return { ...move, values: this.params(known, move.values) };
      }),
    };
  }

  private lack(what: string): undefined {
    this.missing.add(what);
  }

  private character(character: StoredCharacter, index: number): StoredCharacter {
    const { ruleset } = this;
    const { keys } = this.stored;
    const origin = this.origin(character.origin);
    // The rules may have gained or lost `everyone`.
    const innate = [ruleset.everyone, ruleset.origins[origin]?.class].flatMap((trait) =>
      trait ? { trait: trait.index, stacks: 1, turns: null, source: index } : [],
    );
    const isInnate = ({ trait }: Held): boolean =>
      /^(everyone$|classes\.)/.test(keys.traits[trait] ?? '');
    return {
      ...character,
      origin,
      own: character.own.map((own) => ({ ...own, stat: this.stat(own.stat) })),
      held: [
        ...innate,
        ...character.held.filter((held) => !isInnate(held)).map((held) => this.held(held)),
      ],
      learned: character.learned.map(({ action, name, params }) => {
        const known = keys.actions[action] ?? [String(action)];
        return {
          action: this.action(known)?.index ?? NONE,
          name,
          params: this.params(known, params),
        };
      }),
      pools: this.pools(character.pools, (pool) => !isTeamPool(pool, character)),
      absentSources: character.absentSources?.map((absent) => ({
        class: this.trait(absent.class)?.index ?? NONE,
        level: absent.level,
        stats: reordered(absent.stats, keys.stats, ruleset.keys.stats, () => 0),
        pools: reordered(absent.pools, keys.pools, ruleset.keys.pools, () => 0),
      })),
    };
  }

  private origin(index: number): number {
    const [classKey = String(index), path] = this.stored.keys.origins[index] ?? [];
    const kind = this.ruleset.traitsByKey.class.get(classKey) ?? this.lack(`classes.${classKey}`);
    if (!kind || path === undefined) return kind?.index ?? NONE;
    return (
      findOrigin(this.ruleset, classKey, path) ?? this.lack(`the ${classKey} at ${path}`) ?? NONE
    );
  }

  private stat(index: number): number {
    const key = this.stored.keys.stats[index] ?? String(index);
    return this.ruleset.statIndexes.get(key) ?? this.lack(`stats.${key}`) ?? NONE;
  }

  /** A condition may have moved between an encounter and the top of the rules. */
  private trait(index: number): Trait | undefined {
    const { ruleset, stored } = this;
    if (!traitsByPath.has(ruleset))
      traitsByPath.set(ruleset, new Map(ruleset.traits.map((trait) => [trait.path, trait])));
    const traits = traitsByPath.get(ruleset)!;
    const path = stored.keys.traits[index] ?? String(index);
    const atTop = path.split('.').slice(-2).join('.');
    return (
      traits.get(path) ??
      traits.get(atTop) ??
      traits.get(`encounters.${stored.encounter}.${atTop}`) ??
      this.lack(path)
    );
  }

  private held(held: Held): StoredCharacter['held'][number] {
    const { index = NONE, maxStacks = 1 } = this.trait(held.trait) ?? {};
    const { lacks, ...rest } = held;
    const moved = { ...rest, trait: index, stacks: Math.min(held.stacks, maxStacks) };
    return lacks ? { ...moved, lacks: this.lacks(lacks) } : moved;
  }

  private lacks(lacks: Piece['lacks']): (number | null)[] | undefined {
    if (!lacks) return undefined;
    const [health = null, ...pools] = lacks;
    return [
      health,
      ...reordered(pools, this.stored.keys.pools, this.ruleset.keys.pools, () => null),
    ];
  }

  private action([key]: readonly string[]): Action | undefined {
    return actionByKey(this.ruleset, this.stored.encounter, key!) ?? this.lack(`actions.${key}`);
  }

  private params(known: readonly string[], values: readonly number[]): number[] {
    const params = this.action(known)?.params ?? [];
    const now = params.map(({ key }) => key);
    return reordered(values, known.slice(1), now, (i) => params[i]!.default);
  }

  /** An empty pool may go. One that holds something must be there, and still be `keptHere`. */
  private pools(values: readonly number[], keptHere: (pool: Pool) => boolean): number[] {
    const { ruleset, stored } = this;
    stored.keys.pools.forEach((key, i) => {
      const pool = ruleset.pools.find((one) => one.key === key);
      if (!values[i] || (pool && keptHere(pool))) return;
      this.lack(pool ? `pools.${key} with \`shared: ${!pool.shared}\`` : `pools.${key}`);
    });
    return reordered(values, stored.keys.pools, ruleset.keys.pools, () => NEW_POOL);
  }
}
