// What an `icon` stands for. The whole set is 6 MB, so only a command or a server has it at hand.
import type { Ruleset } from '@turnwright/game-core';
import { iconsIn } from '@turnwright/game-core/internal/look';
import { nearest, quote } from '@turnwright/game-core/internal/text';
import type { Flaw } from '@turnwright/protocols/internal/wording';
import { SHORT_ICON_NAMES } from './short-icon-names.js';

/** The `icons.json` of @iconify-json/game-icons. */
export interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

export interface Icon {
  readonly name: string;
  /** The `d` of an SVG path in a square of 512. Null for an unknown name. */
  readonly outline: string | null;
  /** What an unknown name may have meant. */
  readonly nearest: string | null;
}

export const isEmoji = (icon: string): boolean =>
  icon.length <= 16 && /^[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3$/u.test(icon);

/** The site writes `Wolf head`, and its addresses end in `lorc/wolf-head.html`. */
const spelled = (name: string): string =>
  name
    .replace(/^.*[/:]|\.(html|svg|png)$/g, '')
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[\s_]+/g, '-')
    .toLowerCase();

export function findIcon(name: string, { icons }: IconSet): Icon {
  const word = spelled(name);
  const key = Object.hasOwn(SHORT_ICON_NAMES, word) ? SHORT_ICON_NAMES[word]! : word;
  if (Object.hasOwn(icons, key))
    return { name, outline: / d="([^"]*)"/.exec(icons[key]!.body)![1]!, nearest: null };
  const known = [...Object.keys(SHORT_ICON_NAMES), ...Object.keys(icons)];
  const holding = known.find((other) => `-${other}-`.includes(`-${word}-`));
  return { name, outline: null, nearest: holding ?? nearest(word, known) ?? null };
}

/** A class with no `icon` may have one of its own name. */
export const iconOfClass = (key: string): string | null =>
  Object.hasOwn(SHORT_ICON_NAMES, key) ? key : null;

/** The names that the rules give, each once. An emoji needs no looking up. */
export function iconNamesOf(ruleset: Ruleset): string[] {
  const classes = Object.entries(ruleset.definition.classes ?? {}).flatMap(
    ([key, { icon }]) => icon ?? iconOfClass(key) ?? [],
  );
  const names = new Set([...iconsIn(ruleset).map(({ value }) => value), ...classes]);
  return [...names].filter((name) => !isEmoji(name));
}

/** Those that only the whole set can vouch for. Most games have none. */
export const rareIconsOf = (ruleset: Ruleset): string[] =>
  iconNamesOf(ruleset).filter((name) => !Object.hasOwn(SHORT_ICON_NAMES, name));

export function iconFlaws(ruleset: Ruleset, icons: readonly Icon[]): Flaw[] {
  const unknown = new Map(
    icons.flatMap((icon) => (icon.outline ? [] : [[icon.name, icon.nearest]])),
  );
  const isPicture = (value: string): boolean => /\.(png|jpe?g|gif|webp)$/i.test(value);
  return iconsIn(ruleset)
    .filter(({ value }) => unknown.has(value) || isPicture(value))
    .map(({ path, value }) => {
      const guess = unknown.get(value);
      const mend = isPicture(value)
        ? 'For a picture, write `image`'
        : guess
          ? `Did you mean ${quote(guess)}?`
          : 'Give a name of game-icons.net, or an emoji';
      return { path, message: `unknown icon ${quote(value)}. ${mend}`, isWarning: true };
    });
}
