import { PARAMS } from './codes.js';
import type { Command } from './project.js';
import { translateScript } from './script.js';
import { hasState, having } from './script-words.js';
import { asNumber, asTest, infix, not, number, RANK, test, type Term } from './terms.js';
import type { Note, Translation } from './translation.js';

// The tests and the numbers that event commands ask for. Undefined is one that no formula can give.

/** Who is in the fight, by the ids that they have here. */
export interface Cast {
  readonly actors: ReadonlyMap<number, string>;
  /** By place in the troop. */
  readonly enemies: ReadonlyMap<number, string>;
  readonly hidden: ReadonlySet<string>;
}

/** Where commands run. In a skill's common event, the cast is unknown. */
export interface Stage {
  readonly t: Translation;
  readonly cast: Cast | undefined;
  readonly note: Note;
  /** The common events that are running. */
  readonly calls: readonly number[];
  /** How many more commands this page or skill may come to. */
  readonly budget: { left: number };
}

export const numbersOf = ({ parameters }: Command): number[] => parameters.map(Number);

const COMPARISONS = ['==', '>=', '<=', '>', '<', '!='];

function scriptOf({ t, note }: Stage, source: unknown): Term | undefined {
  const term = translateScript(t, String(source), new Map(), note);
  return typeof term === 'string' ? undefined : term;
}

function aboutActor(
  { t, cast }: Stage,
  [, id = 0, kind, other = 0]: readonly number[],
): Term | undefined {
  const who = cast?.actors.get(id);
  if (!cast) return undefined;
  if (kind === 0) return test(who !== undefined);
  if (kind === 2) return test(t.project.Actors.get(id)?.classId === other);
  // One who is not in the party wears nothing that counts, and has no state.
  if (who === undefined) return kind! >= 4 ? test(false) : undefined;
  if (kind === 4 || kind === 5)
    return having(who, t.keys.of(kind === 4 ? 'Weapons' : 'Armors', other));
  return kind === 6 ? hasState(t, who, other) : undefined;
}

/** Of a conditional branch. */
export function questionOf(stage: Stage, command: Command): Term | undefined {
  const { t, cast } = stage;
  const numbers = numbersOf(command);
  const [kind, id = 0, mode = 0, other = 0, comparison = 0] = numbers;
  switch (kind) {
    case 0:
      return mode === 0 ? test(t.read('switch', id)) : not(test(t.read('switch', id)));
    case 1:
      return infix(
        number(t.read('variable', id)),
        COMPARISONS[comparison] ?? '==',
        number(mode === 0 ? other : t.read('variable', other)),
        RANK.compare,
      );
    case 4:
      return aboutActor(stage, numbers);
    case 5: {
      const who = cast?.enemies.get(id);
      if (who === undefined) return cast && test(false);
      return mode === 0 ? test(`fielded(${who})`) : hasState(t, who, other);
    }
    case 12: {
      const script = scriptOf(stage, command.parameters[1]);
      return script && asTest(script);
    }
    default:
      return undefined;
  }
}

/** What a variable is set to, or changed by. */
export function operandOf(stage: Stage, command: Command): Term | undefined {
  const { t, cast } = stage;
  const [, , , kind, first = 0, second = 0, third = 0] = numbersOf(command);
  const fieldOf = (who: string | undefined, field: string | undefined): Term | undefined =>
    who && field ? number(`${who}.${field}`) : undefined;
  if (kind === 0) return number(first);
  if (kind === 1) return number(t.read('variable', first));
  if (kind === 2) return number(`between(${first}, ${Math.max(first, second)})`);
  if (kind === 4) {
    const script = scriptOf(stage, command.parameters[4]);
    return script && asNumber(script);
  }
  if (first === 3)
    return fieldOf(
      cast?.actors.get(second),
      ['level', undefined, 'health', 'mana', ...PARAMS][third],
    );
  if (first === 4) return fieldOf(cast?.enemies.get(second), ['health', 'mana', ...PARAMS][third]);
  return cast && first === 7 && second === 1 ? number(cast.actors.size) : undefined;
}
