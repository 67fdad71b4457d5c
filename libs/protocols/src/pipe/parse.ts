import { Grammar } from '../script/grammar.js';
import { BadCommand } from '../script/bad-command.js';
import type { Position } from '../script/types.js';

/** One command of the pipe protocol. */
export type PipeCommand = { readonly name: string; readonly at: Position } & (
  | { readonly type: 'hero'; readonly class: string }
  | {
      readonly type: 'learn';
      readonly ability: string;
      readonly cost: number;
      readonly damage: number;
    }
  | { readonly type: 'attack'; readonly target: string }
  | { readonly type: 'cast'; readonly index: number; readonly target: string }
  | { readonly type: 'level' }
  | { readonly type: 'status' }
);

export const pipeGrammar = new Grammar<PipeCommand>({ afterVerb: ' ', separator: '|' }, [
  {
    verb: 'hero',
    fields: ['CLASS', 'NAME'],
    read: (fields, at) => ({ type: 'hero', class: fields.name(0), name: fields.name(1), at }),
  },
  {
    verb: 'learn',
    fields: ['NAME', 'ABILITY', 'COST', 'DAMAGE'],
    read: (fields, at) => ({
      type: 'learn',
      name: fields.name(0),
      ability: fields.name(1),
      cost: fields.number(2),
      damage: fields.number(3, 'decimal'),
      at,
    }),
  },
  {
    verb: 'attack',
    fields: ['NAME', 'TARGET'],
    read: (fields, at) => ({ type: 'attack', name: fields.name(0), target: fields.name(1), at }),
  },
  {
    verb: 'cast',
    fields: ['NAME', 'INDEX', 'TARGET'],
    read: (fields, at) => ({
      type: 'cast',
      name: fields.name(0),
      index: fields.number(1, 'index'),
      target: fields.name(2),
      at,
    }),
  },
  {
    verb: 'level',
    fields: ['NAME'],
    read: (fields, at) => ({ type: 'level', name: fields.name(0), at }),
  },
  {
    verb: 'status',
    fields: ['NAME'],
    read: (fields, at) => ({ type: 'status', name: fields.name(0), at }),
  },
]);

/** Null when the verb is unknown. Throws a `BadCommand` for anything else that is wrong. */
export function parsePipeCommand(text: string, line: number, column: number): PipeCommand | null {
  const found = text.search(/[\s|:]/);
  const end = found < 0 ? text.length : found;
  const verb = pipeGrammar.find(text.slice(0, end));
  if (!verb) return null;
  if (text[end] === '|' || text[end] === ':') {
    throw new BadCommand(column + end, () => `a space must follow the verb. Write ${verb.usage}`);
  }
  return pipeGrammar.read(verb, text, end + 1, line, column);
}
