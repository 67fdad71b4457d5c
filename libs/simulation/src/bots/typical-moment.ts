import type { GameState, Ruleset } from '@turnwright/game-core';
import {
  cloneState,
  holderOf,
  MAX_HEALTH,
  recompute,
  Scene,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';

// What a condition is worth, or whether a set-up pays, changes little from turn to turn. So bots
// measure it once in a typical moment of the fight: everyone standing, a little hurt and rested, with only
// class, talents and gear, and nothing in a bag. That moment follows from its key alone, so what is remembered is the
// same whichever battle came first, and on any number of threads.

type Held = CharacterState['held'][number];

const TYPICAL_HEALTH = 0.6;
const TYPICAL_ROUND = 2;
const MOST_REMEMBERED = 100_000;

/** Two 32-bit hashes side by side. */
export class Key {
  constructor(
    public low = 0x811c9dc5 | 0,
    public high = 0x1b873593,
  ) {}

  fork(): Key {
    return new Key(this.low, this.high);
  }

  add(whole: number): this {
    this.low = Math.imul(this.low ^ whole, 0x9e3779b1) ^ (this.high >>> 13);
    this.high = Math.imul(this.high + whole + 1, 0x85ebca6b) ^ (this.low >>> 15);
    return this;
  }

  addText(text: string): this {
    for (let i = 0; i < text.length; i++) this.add(text.charCodeAt(i));
    return this.add(-1);
  }

  addHeld(held: CharacterState['held']): this {
    for (let i = 0; i < held.length; i++)
      this.add(held[i]!.trait).add(held[i]!.stacks).add(held[i]!.source);
    return this.add(-1);
  }
}

interface Remembered {
  readonly high: number;
  readonly answer: unknown;
  /** Another whose key has the same low half. */
  readonly next: Remembered | undefined;
}

/** By the low half of a key, since a `Map` is much quicker with small whole numbers. */
type Memory = Map<number, Remembered>;

const memories = new WeakMap<Ruleset, Memory>();

/** The typical moment of the fight that a state is in. */
export class TypicalMoment {
  private readonly memory: Memory;
  private readonly key = new Key();
  private built: GameState | undefined;

  constructor(
    readonly ruleset: Ruleset,
    private readonly actual: GameState,
  ) {
    const memory = memories.get(ruleset);
    this.memory = memory && memory.size < MOST_REMEMBERED ? memory : new Map();
    if (memory !== this.memory) memories.set(ruleset, this.memory);
    this.key.addText(actual.encounter ?? '');
    if (actual.variables) this.key.addText(actual.variables.join());
    if (actual.happened) this.key.addText(actual.happened.join());
    if (actual.trapped !== undefined) this.key.add(actual.trapped);
    for (const {
      id,
      origin,
      level,
      team,
      held,
      learned,
      bystander,
      offField,
    } of actual.characters) {
      if (offField) this.key.addText(offField);
      this.key
        .addText(id)
        .add(origin)
        .add(level)
        .add(bystander ? -team - 1 : team);
      for (let i = 0; i < held.length; i++)
        if (this.isKept(held[i]!)) this.key.add(held[i]!.trait).add(held[i]!.stacks);
      if (learned.length > 0) this.key.addText(JSON.stringify(learned));
    }
  }

  /** Whether everyone has this in the typical moment too. */
  private isKept({ trait }: Held): boolean {
    const { kind } = this.ruleset.traits[trait]!;
    return kind === 'class' || kind === 'talent' || kind === 'gear';
  }

  isCondition({ trait }: Held): boolean {
    return this.ruleset.traits[trait]!.kind === 'condition';
  }

  /** Its style or, with none, the last that it has before its conditions. */
  styleOf({ held }: CharacterState): number {
    let last = held.length - 1;
    while (this.isCondition(held[last]!)) last--;
    return held[last]!.trait;
  }

  /** A key for one question about this moment. Add to it all else that the answer depends on. */
  ask(question: number): Key {
    return this.key.fork().add(question);
  }

  remember<Answer>({ low, high }: Key, measure: () => Answer): Answer {
    for (let known = this.memory.get(low); known; known = known.next)
      if (known.high === high) return known.answer as Answer;
    const answer = measure();
    this.memory.set(low, { high, answer, next: this.memory.get(low) });
    return answer;
  }

  /** A copy, in which some characters may have more. That must be part of the question's key. */
  state(...outfits: Pick<CharacterState, 'index' | 'held' | 'own'>[]): GameState {
    const state = cloneState((this.built ??= this.build()));
    for (const { index, held, own } of outfits)
      this.outfit(state, state.characters[index]!, held, own);
    return state;
  }

  private outfit(
    state: GameState,
    character: CharacterState,
    held: CharacterState['held'],
    own: CharacterState['own'],
  ): void {
    const { ruleset } = this;
    Object.assign(character, {
      held,
      own,
      spent: [],
      joinsRound: 0,
      fallen: false,
      nextTurn: undefined,
      turnsLeft: undefined,
      summoner: undefined,
      statSeed: character.statSeed && 1,
    });
    recompute(new Scene(ruleset, state), character);
    character.health = character.stats[MAX_HEALTH]! * TYPICAL_HEALTH;
    character.pools = ruleset.pools.map(({ maxStat }) => character.stats[maxStat]!);
  }

  private build(): GameState {
    const state = cloneState(this.actual);
    for (const character of state.characters) {
      const kept = character.held.filter((held) => this.isKept(held));
      this.outfit(
        state,
        character,
        kept.map((held) => ({ ...held, source: character.index })),
        [],
      );
    }
    state.pools &&= state.pools.map((_, team) =>
      this.ruleset.pools.map((pool) => holderOf(state, team, pool)?.stats[pool.maxStat] ?? 0),
    );
    const { wait, roundLength } = this.ruleset.turns;
    const order = wait ? [] : state.characters.map(({ index }) => index);
    return Object.assign(state, {
      round: TYPICAL_ROUND,
      order,
      place: 0,
      current: -1,
      conceded: [],
      bags: undefined,
      turnActions: undefined,
      pending: state.pending && [],
      time: wait ? (TYPICAL_ROUND - 1) * roundLength : undefined,
    });
  }
}
