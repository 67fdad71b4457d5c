import { isTeamPool } from '../../mechanics/pools/pools.js';
import { actionByKey, keyInId } from '../../model/keys.js';
import type { Action, Pool, Ruleset, Trait } from '../../model/ruleset.js';
import { NONE, type PendingMove, type Piece } from '../../state/state.js';
import { findOrigin } from './origins.js';
import type { StoredCharacter, StoredState } from './shape.js';

/** Stands for a pool's value where the rules have only now gained that pool. */
export const NEW_POOL = -1;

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
  private readonly traits: ReadonlyMap<string, Trait>;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly stored: StoredState,
    /** Filled with all that the state uses and the rules lack. The result is then of no use. */
    private readonly missing: Set<string>,
  ) {
    this.traits = new Map(ruleset.traits.map((trait) => [trait.path, trait]));
  }

  state(): StoredState {
    const { ruleset, stored } = this;
    const { variables, keys } = stored;
    keys.variables.forEach((key, i) => {
      if (variables?.[i] && !ruleset.keys.variables.includes(key)) this.lack(`variables.${key}`);
    });
    const none = keys.pools.map(() => 0);
    const isShared = ({ shared }: Pool): boolean => shared;
    return {
      ...stored,
      layout: ruleset.layout,
      keys: ruleset.keys as StoredState['keys'],
      characters: stored.characters.map((character, i) => this.character(character, i)),
      pools:
        stored.pools || ruleset.pools.some(isShared)
          ? stored.teams.map((_, team) =>
              this.pools(
                (stored.pools?.[team] ?? none).map((value, i) => (this.itemFor(i) ? 0 : value)),
                isShared,
              ),
            )
          : undefined,
      purses: stored.purses
        ?.map((purse) => ({ ...purse, pool: ruleset.keys.pools.indexOf(keys.pools[purse.pool]!) }))
        .filter(({ pool }) => pool !== NONE),
      bags: this.bags(),
      variables:
        variables &&
        reordered(variables, keys.variables, ruleset.keys.variables, (i) => ruleset.variables[i]!),
      pending: stored.pending?.map(
        (move) =>
          move && { ...this.move(move), earlier: move.earlier?.map((one) => this.move(one)) },
      ),
    };
  }

  /** The item that has taken the place of a shared pool. */
  private itemFor(pool: number): Action | undefined {
    const key = this.stored.keys.pools[pool]!;
    return this.ruleset.keys.pools.includes(key) ? undefined : this.ruleset.items.get(key);
  }

  private bags(): StoredState['bags'] {
    const { teams, bags, pools } = this.stored;
    const all = teams.map((_, team) => {
      const { items = [], gear = [] } = bags?.[team] ?? {};
      const fromPools = (pools?.[team] ?? []).flatMap((value, pool) => {
        const item = this.itemFor(pool);
        return item && value >= 1 ? { item: item.index, count: Math.floor(value) } : [];
      });
      return {
        items: [
          ...items.map(({ item, count }) => ({ item: this.item(item), count })),
          ...fromPools,
        ],
        gear: gear.map((piece) => this.lacks({ ...piece, gear: this.trait(piece.gear) })),
      };
    });
    const length = Math.max(
      bags?.length ?? 0,
      all.findLastIndex(({ items }) => items.length > 0) + 1,
    );
    return length > 0 ? all.slice(0, length) : bags && [];
  }

  private move<Move extends PendingMove>(move: Move): Move {
    if (move.action === null) return move;
    const key = keyInId(move.action);
    const known = Object.values(this.stored.keys.actions).find(([other]) => other === key) ?? [key];
    return { ...move, values: this.params(known, move.values) };
  }

  private lack(what: string): undefined {
    this.missing.add(what);
  }

  private character(character: StoredCharacter, index: number): StoredCharacter {
    const { ruleset } = this;
    const { keys } = this.stored;
    const origin = this.origin(character.origin);
    // The rules may have gained or lost `everyone`.
    const { lacks } =
      character.held.find(({ trait }) => /^classes\./.test(keys.traits[trait] ?? '')) ?? {};
    const innate = [ruleset.everyone, ruleset.origins[origin]?.class].flatMap((trait, i) =>
      trait
        ? this.lacks({
            trait: trait.index,
            stacks: 1,
            turns: null,
            source: index,
            ...(i > 0 && lacks && { lacks }),
          })
        : [],
    );
    const others = character.held.filter(
      ({ trait }) => !/^(everyone$|classes\.)/.test(keys.traits[trait] ?? ''),
    );
    return {
      ...character,
      origin,
      firstOrigin:
        character.firstOrigin === undefined ? undefined : this.origin(character.firstOrigin),
      own: character.own.map((own) => ({ ...own, stat: this.stat(own.stat) })),
      held: [
        ...innate,
        ...others.map((held) => this.lacks({ ...held, trait: this.trait(held.trait) })),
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
        class: this.trait(absent.class),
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
  private trait(index: number): number {
    const { traits, stored } = this;
    const path = stored.keys.traits[index] ?? String(index);
    const atTop = path.split('.').slice(-2).join('.');
    const trait =
      traits.get(path) ??
      traits.get(atTop) ??
      traits.get(`encounters.${stored.encounter}.${atTop}`);
    return trait?.index ?? this.lack(path) ?? NONE;
  }

  private lacks<Gear extends Pick<Piece, 'lacks'>>(gear: Gear): Gear {
    if (!gear.lacks) return gear;
    const [health = null, ...pools] = gear.lacks;
    const now = reordered(pools, this.stored.keys.pools, this.ruleset.keys.pools, () => null);
    return { ...gear, lacks: [health, ...now] };
  }

  private item(index: number): number {
    const [key = String(index)] = this.stored.keys.actions[index] ?? [];
    return this.ruleset.items.get(key)?.index ?? this.lack(`items.${key}`) ?? NONE;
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
