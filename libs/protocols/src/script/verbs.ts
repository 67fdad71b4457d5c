import { nearest, quote, unknownWord } from '@turnwright/game-core/internal/text';
import { colonGrammar } from '../colon/parse.js';
import { pipeGrammar } from '../pipe/parse.js';
import type { Protocol } from './types.js';

const GRAMMARS = { pipe: pipeGrammar, colon: colonGrammar };

const firstWord = (text: string): string => text.split(/[\s|:]/, 1)[0]!;

/** Which protocol a command belongs to, or null if its verb is in neither. */
export function detectProtocol(text: string): Protocol | null {
  const word = firstWord(text);
  const [isPipe, isColon] = [pipeGrammar.find(word), colonGrammar.find(word)];
  // The verb decides where it can, so that a wrong separator costs one line and not the script.
  if (!isPipe) return isColon ? 'colon' : null;
  if (!isColon) return 'pipe';
  return text.slice(word.length).trimStart().startsWith(':') ? 'colon' : 'pipe';
}

/** What to say of a command whose verb the script's protocol, if it has one yet, does not know. */
export function unknownVerb(text: string, protocol: Protocol | null): string {
  const likely = protocol ?? (/^[^|]*:/.test(text) ? 'colon' : 'pipe');
  const other = likely === 'pipe' ? 'colon' : 'pipe';
  const word = likely === 'pipe' ? firstWord(text) : text.split(':', 1)[0]!.trim();
  const verbs = `Start the command with one of: ${GRAMMARS[likely].verbs.join(', ')}`;
  if (word === '') return `missing verb. ${verbs}`;
  const foreign = GRAMMARS[other].find(firstWord(text));
  if (foreign) {
    return `unknown verb ${quote(firstWord(text))}: it belongs to the ${other} protocol, and this is a ${likely} script. ${verbs}`;
  }
  const glued = /^([a-z_]+)[;=|]/i.exec(word)?.[1];
  if (glued && GRAMMARS[likely].find(glued)) {
    return `unknown verb ${quote(word)}. After ${quote(glued)} comes ${likely === 'colon' ? 'a colon' : 'a space'}`;
  }
  const either = protocol === null && !nearest(word, GRAMMARS[likely].verbs);
  const known = either ? [...pipeGrammar.verbs, ...colonGrammar.verbs] : GRAMMARS[likely].verbs;
  return unknownWord('verb', word, known);
}
