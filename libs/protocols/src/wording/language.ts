// Turns a message's id and values into text. All wording and all numbers go through the language in use.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { ENGLISH } from './english/index.js';
import { titleOf } from '@turnwright/game-core/internal/text';
import { NAMES } from './english/names.js';
import { Phrasebook } from './phrasebook.js';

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

/** Messages by id, in Fluent's syntax. */
export type Catalogue = Readonly<Record<string, string>>;

/** Each catalogue overrides those before it. Fluent passes over a message that it cannot read. */
export function bundleOf(locale: string, ...catalogues: Catalogue[]): FluentBundle {
  // Marks that isolate a name's direction would be printed by a terminal.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const [id, text] of catalogues.flatMap((catalogue) => Object.entries(catalogue)))
    bundle.addResource(new FluentResource(`${id} = ${text.replaceAll('\n', '\n ')}`), {
      allowOverrides: true,
    });
  return bundle;
}

/** A language's messages, its way with numbers and lists, and a game's own words in it. */
export class Language {
  private readonly bundle: FluentBundle;
  private readonly numberFormats: Intl.NumberFormat[] = [];
  private readonly listFormats: { [Type in Intl.ListFormatType]?: Intl.ListFormat } = {};
  private phrasebook?: Phrasebook;

  /** What `catalogue` lacks or gets wrong is said by `fallback`, or else in English. */
  constructor(
    readonly locale: string,
    private readonly catalogue: Catalogue = {},
    private readonly texts: Catalogue = {},
    private readonly fallback?: Language,
  ) {
    this.bundle = bundleOf(locale, ENGLISH, fallback?.catalogue ?? {}, catalogue);
  }

  message(id: MessageId, values: object): string {
    const variables: Record<string, FluentVariable> = {};
    for (const name in values) {
      const value: unknown = values[name as keyof object];
      variables[name] = typeof value === 'number' ? new Figure(value) : (value as string);
    }
    const format = (): string =>
      this.bundle.formatPattern(this.bundle.getMessage(id)!.value!, variables);
    if (!this.fallback) return format();
    try {
      // Its own rules for plurals would not suit a message of another language.
      if (id in this.catalogue || this.fallback.locale === this.locale) return format();
    } catch {
      // A game's own message may name a value that there is not.
    }
    return this.fallback.message(id, values);
  }

  /** One of a game's own names or texts. What has no translation stays as it is. */
  text(original: string): string {
    this.phrasebook ??= new Phrasebook(
      [
        ...Object.entries(NAMES).map(
          ([id, name]) => [name, this.message(id as MessageId, {})] as const,
        ),
        ...Object.entries(this.texts),
      ],
      (value) => this.number(value, 0),
    );
    return this.phrasebook.translate(original);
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

let english: Language | undefined;

export const inEnglish = (): Language => (english ??= new Language('en'));

let inUse = inEnglish;

export const language = (): Language => inUse();

/** For a program with one reader. `current` is asked each time, so a page that shows a message follows its changes. */
export function speak(current: () => Language): void {
  inUse = current;
}

/** Words all that `work` says before it returns in another language. */
export function inLanguage<Result>(other: Language, work: () => Result): Result {
  const before = inUse;
  inUse = () => other;
  try {
    return work();
  } finally {
    inUse = before;
  }
}

/** What players call something that has only a key, such as a team or a slot. */
export const nameOfKey = (key: string): string => language().text(titleOf(key));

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
