// Turns a message's id and values into text. All wording and all numbers go through the language in use.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { ENGLISH } from './english.js';

export type MessageId = keyof typeof ENGLISH;

/** The names of the values in a message's text, and in the messages that it includes. */
type NamesIn<Text> = Text extends `${string}{${infer Rest}`
  ? NamesAt<Rest extends `${infer Inside}}${string}` ? Inside : never> | NamesIn<Rest>
  : never;

type NamesAt<Inside> = Inside extends `$${infer Name} ${string}` | `$${infer Name}`
  ? Exclude<Name, `${string} ${string}`>
  : Inside extends MessageId
    ? NamesIn<(typeof ENGLISH)[Inside]>
    : never;

type ValuesOf<Id extends MessageId> = Readonly<
  Record<NamesIn<(typeof ENGLISH)[Id]>, string | number>
>;

/** The messages that these values are enough for. */
export type MessageFor<Values> = {
  [Id in MessageId]: Values extends ValuesOf<Id> ? Id : never;
}[MessageId];

/** Adding up fractions leaves errors smaller than this. */
export const NOISE = 1e-9;

/** A language's messages, and its way with numbers and lists. A message that it lacks is in English. */
export class Language {
  private readonly bundle: FluentBundle;
  private readonly numberFormats: Intl.NumberFormat[] = [];
  private readonly listFormats: { [Type in Intl.ListFormatType]?: Intl.ListFormat } = {};

  constructor(
    private readonly locale: string,
    catalogue: { readonly [Id in MessageId]?: string } = {},
  ) {
    const messages = Object.entries({ ...ENGLISH, ...catalogue });
    // Marks that isolate a name's direction would be printed by a terminal.
    this.bundle = new FluentBundle(locale, { useIsolating: false });
    this.bundle.addResource(new FluentResource(messages.map((one) => one.join(' = ')).join('\n')));
  }

  message(id: MessageId, values: object): string {
    const variables: Record<string, FluentVariable> = {};
    for (const name in values) {
      const value: unknown = values[name as keyof object];
      variables[name] = typeof value === 'number' ? new Figure(value) : (value as string);
    }
    return this.bundle.formatPattern(this.bundle.getMessage(id)!.value!, variables);
  }

  /** With at least so many decimals, and all that the value has. */
  number(value: number, decimals: number): string {
    // Most numbers are like this, and Intl is slow.
    if (decimals === 0 && Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
    return (this.numberFormats[decimals] ??= new Intl.NumberFormat(this.locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: Math.max(decimals, 9),
      numberingSystem: 'latn',
    })).format(value);
  }

  list(items: readonly string[], type: Intl.ListFormatType): string {
    return (this.listFormats[type] ??= new Intl.ListFormat(this.locale, { type })).format(items);
  }
}

let inUse: Language | undefined;

export const language = (): Language => (inUse ??= new Language('en'));

/** Words all that `work` says before it returns in another language. */
export function inLanguage<Result>(other: Language, work: () => Result): Result {
  const before = inUse;
  inUse = other;
  try {
    return work();
  } finally {
    inUse = before;
  }
}

/** Whole, or with the few decimals that matter. What is not quite 0 never shows as 0. */
export function formatNumber(value: number): string {
  const rounded = Number.isInteger(value) ? value : Number(value.toFixed(2));
  const least = rounded === 0 && Math.abs(value) > NOISE ? Number(value.toPrecision(1)) : 0;
  return language().number(rounded || least, 0);
}

/** A number that chooses a plural, and is written as all others are. */
class Figure extends FluentNumber {
  override toString(): string {
    return formatNumber(this.value);
  }
}

/** Users' text stays as they gave it, so escape the result for where it is shown. */
export function say<Id extends MessageId>(
  id: Id,
  ...[values]: keyof ValuesOf<Id> extends never ? [values?: object] : [values: ValuesOf<Id>]
): string {
  return language().message(id, values ?? {});
}
