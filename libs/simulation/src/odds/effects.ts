import type { GameEvent } from '@turnwright/game-core';

/** Something other than damage that an action may do to its target. */
export interface EffectOdds {
  /** `gains`, `loses` and `resists` are of a condition. `restores` is of mana or a pool, and may be below 0. */
  readonly kind: 'heals' | 'restores' | 'gains' | 'loses' | 'resists';
  /** Of the condition or the pool, or else `health` or `mana`. */
  readonly name: string;
  readonly chance: number;
  /** The amounts, when it happens. For a condition they are 0. */
  readonly least: number;
  readonly most: number;
}

type Effect = Pick<EffectOdds, 'kind' | 'name'> & { amount: number };

/** Whether the target already has all that this event gives. */
export type HasAlready = (event: GameEvent<'conditionApplied'>) => boolean;

function effectOf(event: GameEvent, hasAlready: HasAlready): Effect | null {
  switch (event.type) {
    case 'healed':
    case 'revived':
      return { kind: 'heals', name: 'health', amount: event.amount };
    case 'manaChanged':
      return { kind: 'restores', name: 'mana', amount: event.amount };
    case 'poolChanged':
      return event.paid ? null : { kind: 'restores', name: event.poolName, amount: event.amount };
    case 'conditionApplied':
      return hasAlready(event) ? null : { kind: 'gains', name: event.conditionName, amount: 0 };
    case 'conditionEnded':
      return { kind: 'loses', name: event.conditionName, amount: 0 };
    case 'conditionResisted':
      return { kind: 'resists', name: event.conditionName, amount: 0 };
    default:
      return null;
  }
}

/** Adds up, over many plays of an action, what their events say of one character. */
export class EffectTally {
  private readonly seen = new Map<string, EffectOdds>();

  constructor(
    private readonly target: string,
    private readonly hasAlready: HasAlready,
  ) {}

  add(events: readonly GameEvent[], weight: number): void {
    const sums = new Map<string, Effect>();
    for (const event of events) {
      if (!('character' in event) || event.character !== this.target) continue;
      const effect = effectOf(event, this.hasAlready);
      if (!effect) continue;
      const key = `${effect.kind} ${effect.name}`;
      effect.amount += sums.get(key)?.amount ?? 0;
      sums.set(key, effect);
    }
    for (const [key, { kind, name, amount }] of sums) {
      const { chance = 0, least = amount, most = amount } = this.seen.get(key) ?? {};
      const range = { least: Math.min(least, amount), most: Math.max(most, amount) };
      this.seen.set(key, { kind, name, chance: chance + weight, ...range });
    }
  }

  odds(share: (weight: number) => number): EffectOdds[] {
    return [...this.seen.values()].map((effect) => ({ ...effect, chance: share(effect.chance) }));
  }
}
