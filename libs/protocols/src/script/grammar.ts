import { quote } from '@turnwright/game-core/internal/text';
import { BadCommand } from './bad-command.js';
import { readNumber, type NumberKind } from './numbers.js';
import type { Position } from './types.js';

/** One verb, and how its fields become a command. */
export interface Form<Command> {
  readonly verb: string;
  readonly fields: readonly string[];
  readonly read: (fields: Fields, at: Position) => Command;
}

interface Punctuation {
  readonly afterVerb: string;
  readonly separator: string;
}

/** Text below U+0300 is in NFC already, and `normalize` is slow. */
function normalized(text: string): string {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) >= 0x300) return text.normalize();
  return text;
}

/** The trimmed fields of one command, of which there are as many as its form asks for. */
export class Fields {
  constructor(
    private readonly values: readonly string[],
    private readonly at: Position,
    private readonly labels: readonly string[],
    private readonly usage: string,
  ) {}

  name(i: number): string {
    return normalized(this.filled(i));
  }

  number(i: number, kind: NumberKind = 'whole'): number {
    const value = readNumber(this.filled(i), kind);
    if (typeof value === 'number') return value;
    throw this.badField(i, value);
  }

  badField(i: number, problem: string): BadCommand {
    return new BadCommand(this.at.fields[i]!, () => `${this.labels[i]} ${problem}`);
  }

  private filled(i: number): string {
    const value = this.values[i]!;
    if (value === '') throw this.badField(i, `is empty. Write ${this.usage}`);
    return value;
  }
}

export interface Verb<Command> extends Form<Command> {
  /** Such as `attack NAME|TARGET`. */
  readonly usage: string;
}

function missingFields({ fields, usage }: Verb<unknown>, from: number, column: number): BadCommand {
  return new BadCommand(column, () => `missing ${fields.slice(from).join(', ')}. Write ${usage}`);
}

function extraField({ usage }: Verb<unknown>, rest: string, column: number): BadCommand {
  return new BadCommand(column, () => `extra field ${quote(rest.trim())}. Write ${usage}`);
}

const isPlain = (code: number): boolean => code > 32 && code < 0xa0;

/** A protocol's verbs, and what the two protocols do alike in reading a command. */
export class Grammar<Command> {
  readonly verbs: readonly string[];
  private readonly byVerb = new Map<string, Verb<Command>>();
  private readonly separator: string;

  constructor({ afterVerb, separator }: Punctuation, forms: readonly Form<Command>[]) {
    this.verbs = forms.map(({ verb }) => verb);
    this.separator = separator;
    for (const form of forms) {
      const verb = { ...form, usage: form.verb + afterVerb + form.fields.join(separator) };
      this.byVerb.set(form.verb, verb).set(form.verb.toLowerCase(), verb);
    }
  }

  /** The verb, written in any case. */
  find(word: string): Verb<Command> | undefined {
    return this.byVerb.get(word) ?? this.byVerb.get(word.toLowerCase());
  }

  /** Reads the fields of `text` that start at `from`, which is past the end if there are none. */
  read(verb: Verb<Command>, text: string, from: number, line: number, column: number): Command {
    const { fields: labels, usage } = verb;
    const values = new Array<string>(labels.length);
    const columns = new Array<number>(labels.length);
    let start = from;
    for (let i = 0; i < labels.length; i++) {
      if (start > text.length) throw missingFields(verb, i, column + text.trimEnd().length);
      const found = text.indexOf(this.separator, start);
      const end = found < 0 ? text.length : found;
      const raw = text.slice(start, end);
      const isBare =
        raw !== '' && isPlain(text.charCodeAt(start)) && isPlain(text.charCodeAt(end - 1));
      values[i] = isBare ? raw : raw.trim();
      columns[i] = column + start + (isBare ? 0 : raw.indexOf(values[i]!));
      start = end + 1;
    }
    if (start <= text.length) throw extraField(verb, text.slice(start - 1), column + start);
    const at = { line, column, fields: columns };
    return verb.read(new Fields(values, at, labels, usage), at);
  }
}
