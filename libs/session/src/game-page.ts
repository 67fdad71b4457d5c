// A game as one web page: the web app's player, with the rules written into it.
import { rulesets, type Ruleset } from '@turnwright/game-core';
import { type Icon } from './look/icons.js';
import { type MediaAddress } from './look/look.js';
import { inLanguage, languageFor, say } from '@turnwright/protocols/internal/wording';

/** What a page holds of its game. */
export interface PageGame {
  /** JSON text, as in a save. */
  readonly rules: string;
  /** Pages with one id share their saved games. With null, the rules' name and contents tell it apart. */
  readonly id: string | null;
  /** `partsOf` the built-ins, which the page does not carry. */
  readonly builtInParts: readonly string[];
  readonly files: readonly MediaAddress[];
  /** Those that the rules name. */
  readonly icons: readonly Icon[];
}

const SECTIONS = ['classes', 'actions', 'conditions', 'gear', 'encounters', 'campaigns'] as const;

/** What rules define, such as `classes.ogre`. A page knows its earlier uploads by these. */
export const partsOf = (definition: Ruleset['definition']): string[] =>
  SECTIONS.flatMap((section) =>
    Object.keys(definition[section] ?? {}).map((key) => `${section}.${key}`),
  );

const SLOT = '<script type="application/json" id="game">';

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Why these rules make no page, or null. */
export function whyNoPage({ turns, encounters, campaigns }: Ruleset): string | null {
  if (!turns.isFight) return 'these rules have free turns, so no fight to play. Give them `turns`';
  if (encounters.size + campaigns.size > 0) return null;
  return 'these rules have no encounter to play. Add one under `encounters`';
}

/** `player` is the text of the web app's `player.html`. */
export function makePage(
  player: string,
  ruleset: Ruleset,
  { id = null, files, icons }: Pick<PageGame, 'files' | 'icons'> & { readonly id?: string | null },
): string {
  const parts = Object.values(rulesets).flatMap(({ definition }) => partsOf(definition));
  const builtInParts = [...new Set(parts)];
  const game: PageGame = {
    rules: JSON.stringify(ruleset.definition),
    id,
    builtInParts,
    files,
    icons,
  };
  // With no `<` in it, no text can end the element or open a comment.
  const data = JSON.stringify(game).replaceAll('<', '\\u003c');
  const notice = inLanguage(languageFor(ruleset.definition), () => say('shell-needs-script'));
  if (!player.includes(SLOT)) throw new Error('this is not the page that plays a game');
  return player
    .replace('<html lang="en"', `<html lang="${ruleset.definition.language ?? 'en'}"`)
    .replace('<title></title>', () => `<title>${escaped(ruleset.name)}</title>`)
    .replace('<noscript></noscript>', () => `<noscript>${escaped(notice)}</noscript>`)
    .replace(SLOT, () => SLOT + data);
}
