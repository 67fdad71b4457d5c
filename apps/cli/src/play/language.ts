// Which of a game's languages the player gets.
import type { Languages } from '@turnwright/game-core/internal/look';
import { printable, quote } from '@turnwright/game-core/internal/text';
import {
  bestLanguage,
  languageFor,
  languagesIn,
  speak,
  type Language,
} from '@turnwright/protocols/internal/wording';
import { InputError } from '../shared/errors.js';

/** `pt_BR.UTF-8` becomes `pt-BR`. */
const tagOf = (locale: string): string => locale.replace(/[.@].*/, '').replaceAll('_', '-');

/** In gettext's order. Intl would take a system with no locale for an American one. */
function systemLanguages(): string[] {
  const { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env;
  const ofWindows = process.platform === 'win32' && Intl.DateTimeFormat().resolvedOptions().locale;
  const locale = tagOf(LC_ALL || LC_MESSAGES || LANG || ofWindows || '');
  if (locale === 'C' || locale === 'POSIX') return [];
  return [...LANGUAGE.split(':').map(tagOf), locale].filter(Boolean);
}

/** The language of `--language`, or else the system's. */
export class LanguageChoice {
  private readonly wanted: readonly string[];

  constructor(private readonly asked: string | undefined) {
    this.wanted = asked === undefined ? systemLanguages() : [tagOf(asked)];
  }

  of(game: Languages): Language {
    return languageFor(game, this.wanted);
  }

  /** Speaks as the first of these games that has a wanted language. Throws if none has the one asked for. */
  speakAs(...games: Languages[]): void {
    const offered = [...new Set(games.flatMap(languagesIn))];
    const tag = bestLanguage(offered, this.wanted);
    if (tag === undefined && this.asked !== undefined)
      throw new InputError(
        `this game has no language ${quote(this.asked)}. Choose from: ${printable(offered.join(', '))}`,
      );
    const chosen = this.of(games.find((game) => languagesIn(game).includes(tag!)) ?? games[0]!);
    speak(() => chosen);
  }

  /** For a game under way, whose later rules may bring other translations. */
  follow(rules: () => Languages): void {
    let game = rules();
    let chosen = this.of(game);
    speak(() => (game === rules() ? chosen : (chosen = this.of((game = rules())))));
  }
}
