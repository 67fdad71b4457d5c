import { Grammar, type Fields, type Form } from '../script/grammar.js';
import { BadCommand } from '../script/bad-command.js';
import type { Position } from '../script/types.js';

/** One command of the colon protocol. */
export type ColonCommand = { readonly name: string; readonly at: Position } & (
  | {
      readonly type: 'create';
      readonly class: 'warrior' | 'mage' | 'archer';
      readonly level: number;
      /** Under their keys in the `battle` ruleset. */
      readonly stats: Readonly<Record<string, number>>;
    }
  | { readonly type: 'attack'; readonly target: string }
  | { readonly type: 'heal'; readonly amount: number }
  | { readonly type: 'status' }
);

function newName(fields: Fields): string {
  const name = fields.name(0);
  if (name.includes(',')) throw fields.badField(0, 'must not hold a comma, which ends a command');
  return name;
}

function creation(kind: 'warrior' | 'mage' | 'archer', ...own: string[]): Form<ColonCommand> {
  return {
    verb: `CREATE_${kind.toUpperCase()}`,
    fields: ['name', 'maxHealth', 'level', ...own],
    read(fields, at) {
      const name = newName(fields);
      const stats: Record<string, number> = { maxHealth: fields.number(1) };
      const level = fields.number(2);
      own.forEach((key, i) => (stats[key === 'mana' ? 'maxMana' : key] = fields.number(3 + i)));
      return { type: 'create', class: kind, name, level, stats, at };
    },
  };
}

export const colonGrammar = new Grammar<ColonCommand>({ afterVerb: ':', separator: ':' }, [
  creation('warrior', 'strength'),
  creation('mage', 'intelligence', 'mana'),
  creation('archer', 'agility'),
  {
    verb: 'ATTACK',
    fields: ['attacker', 'target'],
    read: (fields, at) => ({ type: 'attack', name: fields.name(0), target: fields.name(1), at }),
  },
  {
    verb: 'HEAL',
    fields: ['name', 'amount'],
    read: (fields, at) => ({ type: 'heal', name: fields.name(0), amount: fields.number(1), at }),
  },
  {
    verb: 'STATUS',
    fields: ['name'],
    read: (fields, at) => ({ type: 'status', name: fields.name(0), at }),
  },
]);

/** Null when the verb is unknown. Throws a `BadCommand` for anything else that is wrong. */
export function parseColonCommand(text: string, line: number, column: number): ColonCommand | null {
  const found = text.indexOf(':');
  const end = found < 0 ? text.length : found;
  const word = text.slice(0, end);
  const verb = colonGrammar.find(word) ?? colonGrammar.find(word.trimEnd());
  if (verb) return colonGrammar.read(verb, text, end + 1, line, column);
  const meant = colonGrammar.find(word.split(/[\s|]/, 1)[0]!);
  if (!meant) return null;
  throw new BadCommand(
    column + meant.verb.length,
    () => `a colon must follow the verb. Write ${meant.usage}`,
  );
}
