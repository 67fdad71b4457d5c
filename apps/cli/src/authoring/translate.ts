// Writes the file in which a game is translated, or adds to it what is new in the game.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { decodeText } from '@turnwright/game-core/internal/decode';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { languageTag, textsOf } from '@turnwright/game-core/internal/look';
import { printable, quote } from '@turnwright/game-core/internal/text';
import {
  baseOf,
  ENGLISH,
  languagesIn,
  plural,
  SHIPPED,
  untranslated,
} from '@turnwright/protocols/internal/wording';
import { isMap, parseDocument, Scalar, type Document } from 'yaml';
import { InputError } from '../shared/errors.js';
import { FileError, readTextFile } from '../shared/files.js';
import { printLines } from '../shared/output.js';
import { replaceFile } from '../shared/replace-file.js';
import { isBuiltIn, openRules, resolveBeside } from '../shared/rules.js';
import { rulesets } from '@turnwright/game-core';

export interface TranslateFlags {
  readonly rules: string;
  readonly out?: string;
  readonly messages?: boolean;
}

const HEADING = `# Write each translation between its quotes. What is left empty stays as it is.
# Keep each {{ … }} of a text and each {$value} of a message, in any order.
`;

function openTranslation(file: string): Document {
  const text = existsSync(file) ? decodeText(readTextFile(file, LIMITS.fileBytes)) : HEADING;
  const document = parseDocument(text);
  const { contents, errors } = document;
  const isPart = ({ key, value }: { key: unknown; value: unknown }): boolean =>
    ['texts', 'messages'].includes(String(key)) && isMap(value);
  const isEmpty = text.replace(/#.*/g, '').trim() === '';
  if (errors.length === 0 && (isEmpty || (isMap(contents) && contents.items.every(isPart))))
    return isEmpty
      ? Object.assign(parseDocument(''), {
          commentBefore: text.replace(/^#/gm, '').trimEnd() || null,
        })
      : document;
  throw new FileError(file, 'it is no translation, and was left as it is. Choose another --out');
}

/** Gives how many the file lacked. Each has its note above it. */
function addEmpty(
  document: Document,
  part: string,
  entries: readonly (readonly [key: string, note?: string])[],
): number {
  const had = new Set(Object.keys(document.toJS()?.[part] ?? {}));
  const fresh = entries.filter(([key]) => !had.has(key));
  for (const [key, note] of fresh) {
    if (!document.has(part)) document.set(part, document.createNode({}));
    const commentBefore = note?.replace(/^/gm, ' ');
    document.addIn(
      [part],
      document.createPair(Object.assign(new Scalar(key), { commentBefore }), ''),
    );
  }
  return fresh.length;
}

/** Where the rules keep this translation, if that is a file. */
function fileNamedBy(rules: string, language: string): string | undefined {
  if (isBuiltIn(rules) || !existsSync(rules)) return undefined;
  const text = decodeText(readTextFile(rules, LIMITS.fileBytes));
  const path = parseDocument(text).getIn(['translations', language]);
  return typeof path === 'string' ? join(dirname(rules), path) : undefined;
}

export async function translate(language: string, flags: TranslateFlags): Promise<void> {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  if (!languageTag.safeParse(language).success || !names.of(baseOf(language)))
    throw new InputError(
      `${quote(language)} is no language's code. Give one such as it, ja or pt-BR`,
    );
  const named = fileNamedBy(flags.rules, language);
  const { out = named ?? join(dirname(flags.rules), `${language}.yaml`) } = flags;
  const document = openTranslation(out);
  // The rules may name the file before it is written.
  const ruleset = await openRules(flags.rules, (path, from, sheet) =>
    resolve(dirname(from), path) === resolve(out) && document.contents === null
      ? { file: out, contents: '{}' }
      : resolveBeside(path, from, sheet),
  );
  // In its own language, a game needs only what it has from a built-in.
  const isOwn = languagesIn(ruleset.definition)[0] === language;
  const inherited = new Set(
    language === 'en' ? [] : [rulesets.adventure, rulesets.quest].flatMap(textsOf),
  );
  const texts = untranslated(ruleset, language).filter((text) => !isOwn || inherited.has(text));
  const shipped = SHIPPED.get(baseOf(language));
  const messages = flags.messages || !shipped ? Object.entries({ ...ENGLISH, ...shipped }) : [];
  const added = [
    addEmpty(
      document,
      'texts',
      texts.map((text) => [text]),
    ),
    addEmpty(document, 'messages', messages),
  ] as const;
  if (added[0] + added[1] === 0)
    return printLines([`Nothing to add. ${plural(texts.length, 'text')} still to translate.`]);
  replaceFile(out, document.toString({ lineWidth: 0 }));
  const path = relative(dirname(flags.rules), out)
    .replaceAll(sep, '/')
    .replace(/^(?!\.\.\/)/, './');
  const isNamed = named !== undefined && resolve(named) === resolve(out);
  printLines(
    [
      `Added ${plural(added[0], 'text')} and ${plural(added[1], 'message')} to ${out}.`,
      ...(isNamed
        ? []
        : [
            'Fill them in, and name the file in the rules:',
            `  translations: { ${language}: ${path} }`,
          ]),
    ].map(printable),
  );
}
