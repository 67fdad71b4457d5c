import type { GameState, Ruleset } from '@turnwright/game-core';
import {
  cloneState,
  holderOf,
  MAX_HEALTH,
  recompute,
  Scene,
  type CharacterState,
  isCombatant,
  isOnField,
} from '@turnwright/game-core/internal/engine';
import { Key } from '../key.js';

// What a condition is worth, or whether a set-up pays, changes little from turn to turn. So bots
// measure it once in a typical moment of the fight: everyone standing, a little hurt and rested, with only
// class, talents and gear, the enemies in their styles, nothing in a bag, and the story as it began. That moment follows from its key alone, so what is remembered is the
// same whichever battle came first, and on any number of threads.

type Held = CharacterState['held'][number];

const TYPICAL_HEALTH = 0.6;
const TYPICAL_ROUND = 2;
const MOST_REMEMBERED = 100_000;

/** The questions that are remembered, each with a number of its own in a key. */
export const enum Question {
  worth,
  attack,
  effects,
  setUps,
  plan,
}

interface Remembered {
  readonly high: number;
  readonly answer: unknown;
  /** Another whose key has the same low half. */
  readonly next: Remembered | undefined;
}

interface Memory {
  /** By the low half of a key, since a `Map` is much quicker with small whole numbers. */
  readonly answers: Map<number, Remembered>;
  /** The fight that was last asked about, whose ids need not be spelled out again. */
  latest?: {
    readonly characters: readonly CharacterState[];
    readonly count: number;
    readonly key: Key;
  };
}

const memories = new WeakMap<Ruleset, Memory>();

function memoryOf(ruleset: Ruleset): Memory {
  const memory = memories.get(ruleset);
  if (memory && memory.answers.size < MOST_REMEMBERED) return memory;
  return memories.set(ruleset, { answers: new Map() }).get(ruleset)!;
}

export type Outfit = Pick<CharacterState, 'index' | 'held' | 'own'>;

/** What a character has, as the one at `index` would have it. */
export const outfitAs = (index: number, one: Outfit): Outfit => ({
  index,
  own: one.own,
  held: one.held.map((held) => (held.source === one.index ? { ...held, source: index } : held)),
});

/** The typical moment of the fight that a state is in. */
export class TypicalMoment {
  private readonly memory: Memory;
  private readonly key: Key;
  private built: GameState | undefined;

  constructor(
    readonly ruleset: Ruleset,
    private readonly actual: GameState,
    /** Who asks. */
    private readonly team: number,
  ) {
    this.memory = memoryOf(ruleset);
    const key = (this.key = this.keyOfIds().fork());
    if (actual.trapped !== undefined) key.add(actual.trapped);
    for (let i = 0; i < actual.characters.length; i++) {
      const { origin, level, team, held, learned, bystander, offField, absentSources } =
        actual.characters[i]!;
      if (offField) key.add(offField.charCodeAt(0));
      key
        .add(origin)
        .add(level)
        .add(bystander ? -team - 1 : team);
      // They come first.
      for (let h = 0; h < held.length && this.isKept(held[h]!, team); h++)
        key.add(held[h]!.trait).add(held[h]!.stacks);
      if (learned.length > 0 || absentSources)
        key.addText(JSON.stringify([learned, absentSources]));
    }
  }

  private keyOfIds(): Key {
    const {
      memory,
      actual: { characters, encounter },
    } = this;
    if (memory.latest?.characters !== characters || memory.latest.count !== characters.length) {
      const key = characters.reduce(
        (all, { id }) => all.addText(id),
        new Key().addText(encounter ?? ''),
      );
      memory.latest = { characters, count: characters.length, key };
    }
    return memory.latest.key;
  }

  /** Whether a member of that team has this in the typical moment too. */
  private isKept({ trait }: Held, team: number): boolean {
    const { kind } = this.ruleset.traits[trait]!;
    return kind !== 'condition' && (kind !== 'style' || team !== this.team);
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

  /** The first on the field of those who are alike, but for `other`. It stands for them all, which saves measuring each. */
  twinOf(one: CharacterState, other: CharacterState): number {
    const { characters } = this.actual;
    for (let i = 0; i < one.index && one !== other; i++) {
      const twin = characters[i]!;
      if (twin.origin !== one.origin || twin.level !== one.level || twin.team !== one.team)
        continue;
      if (
        twin !== other &&
        isOnField(twin) &&
        isCombatant(twin) &&
        one.learned.length + twin.learned.length === 0
      )
        return i;
    }
    return one.index;
  }

  /** A key for one question about this moment. Add to it all else that the answer depends on. */
  ask(question: Question): Key {
    return this.key.fork().add(question);
  }

  recall<Answer>({ low, high }: Key): Answer | undefined {
    for (let known = this.memory.answers.get(low >> 1); known; known = known.next)
      if (known.high === high) return known.answer as Answer;
    return undefined;
  }

  remember<Answer>(key: Key, measure: () => Answer): Answer {
    const { answers } = this.memory;
    const known = this.recall<Answer>(key);
    if (known !== undefined) return known;
    const answer = measure();
    answers.set(key.low >> 1, { high: key.high, answer, next: answers.get(key.low >> 1) });
    return answer;
  }

  /** A copy, in which some characters may have more. That must be part of the question's key. */
  state(...outfits: Outfit[]): GameState {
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
      const kept = character.held.filter((held) => this.isKept(held, character.team));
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
    const { events = [] } = this.ruleset.encounters.get(state.encounter ?? '') ?? {};
    const { wait, roundLength } = this.ruleset.turns;
    const order = wait ? [] : state.characters.map(({ index }) => index);
    return Object.assign(state, {
      round: TYPICAL_ROUND,
      order,
      place: 0,
      current: -1,
      conceded: [],
      bags: undefined,
      variables: undefined,
      phase: undefined,
      picks: undefined,
      replacing: undefined,
      happened: events.length > 0 ? events.flatMap(({ once }) => once ?? []) : undefined,
      turnActions: undefined,
      pending: state.pending && [],
      time: wait ? (TYPICAL_ROUND - 1) * roundLength : undefined,
    });
  }
}
