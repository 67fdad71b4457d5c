import { REPORTED, unknownKey } from '../format/problems.js';
import { listOf, nearest, quote, unknownWord } from '../text/words.js';
import { poolValue } from '../mechanics/pools/pools.js';
import { rollAgain } from '../mechanics/stats/stats.js';
import { foreignHint } from './foreign-syntax.js';
import { memberTerm, ROLES, type Scope, type Vocabulary, MOMENT } from './scope.js';
import {
  BROKEN,
  constant,
  number,
  healthOf,
  statOf,
  test,
  type CharacterTerm,
  type NumberTerm,
  type Term,
} from './terms.js';
import { FormulaError } from './tokens.js';
import { variablesIn } from '../mechanics/variables.js';
import { NONE } from '../state/state.js';

const VITAL_FIELDS = ['level', 'health'];

export function unknownName(name: string, words: Vocabulary, scope: Scope): string {
  const isField = words.stats.has(name) || words.pools.has(name) || VITAL_FIELDS.includes(name);
  if (isField && scope.sight === 'game' && scope.names.has('user')) {
    return `say whose ${name} this is, as in user.${name}`;
  }
  if (words.variables.has(name)) return `${quote(name)} is a variable. Write story.${name}`;
  const [member] = words.members;
  if (isField && scope.sight === 'game' && member !== undefined)
    return `say whose ${name} this is, as in ${member}.${name}`;
  if (
    words.traitsByWord.has(name) &&
    !isField &&
    scope.names.has('user') &&
    /needs|wornBy/.test(scope.place)
  )
    return `to ask whether someone has it, write has(user, '${name}')`;
  const seen = [...scope.names.keys(), ...(scope.sight === 'game' ? words.members : [])];
  if (isField || Object.hasOwn(ROLES, name) || words.members.has(name)) {
    return `${scope.place} cannot use ${quote(name)}. It may use ${listOf([...seen, 'constants'])}`;
  }
  // As a bare name, `power` or `roll` is more likely a slip for a stat or a `let`.
  const foreign = /^r(a?nd|andom)/i.test(name) && foreignHint(name);
  const known = [...seen, ...words.constantKeys];
  if (known.includes(REPORTED)) return REPORTED;
  if (foreign) return `unknown name ${quote(name)}. ${foreign}`;
  const stat =
    nearest(name, known) ??
    (scope.names.has('user') ? nearest(name, words.stats.keys()) : undefined);
  return (
    unknownWord('name', name, known) +
    (stat && !known.includes(stat) ? `, or a stat such as user.${stat}` : '')
  );
}

export function resolveName(name: string, words: Vocabulary, scope: Scope): Term | null {
  const own = scope.names.get(name);
  if (own) {
    scope.used?.add(name);
    words.namesRead.add(name);
    return own;
  }
  const value = words.constant(name);
  if (value !== undefined) return value === null ? BROKEN : constant(value);
  if (scope.sight !== 'game' || !words.members.has(name)) return null;
  scope.used?.add(MOMENT);
  return memberTerm(name);
}

export function resolveGameField(name: string, at: number, scope: Scope): NumberTerm {
  if (scope.sight !== 'game')
    throw new FormulaError(`${scope.place} cannot use the game's ${name}`, at);
  if (name !== 'round')
    throw new FormulaError(unknownWord('field of the game', name, ['round']), at);
  scope.used?.add(MOMENT);
  return number(({ scene }) => Math.max(1, scene.state.round));
}

/** `story.favour`. */
export function resolveVariable(name: string, at: number, words: Vocabulary, scope: Scope): Term {
  const variable = words.variables.get(name);
  if (!variable) throw new FormulaError(unknownKey('variable', name, words.variables.keys()), at);
  if (scope.sight !== 'game') throw new FormulaError(`${scope.place} cannot use the story`, at);
  scope.used?.add(MOMENT);
  const { index, isTest } = variable;
  return isTest
    ? test(({ scene }) => variablesIn(scene)[index] !== 0)
    : number(({ scene }) => variablesIn(scene)[index]!);
}

export function resolveField(
  owner: CharacterTerm,
  name: string,
  at: number,
  words: Vocabulary,
  scope: Scope,
): NumberTerm {
  const who = owner.run;
  if (name === 'level') return number((frame) => who(frame).level);
  const stat = words.stats.get(name);
  const pool = words.pools.get(name);
  if (stat === undefined && pool === undefined && !VITAL_FIELDS.includes(name)) {
    throw new FormulaError(
      unknownKey('stat', name, [...words.stats.keys(), ...words.pools.keys(), ...VITAL_FIELDS]),
      at,
    );
  }
  if (scope.sight !== 'game') {
    throw new FormulaError(
      `${scope.place} may use only constants and the bearer's level, stacks and has`,
      at,
    );
  }
  if (pool !== undefined || stat === undefined) scope.used?.add(MOMENT);
  if (pool !== undefined)
    return number((frame) => {
      const { state, ruleset } = frame.scene;
      const [named, asked] = [who(frame), ruleset.pools[pool]!];
      // On the road, the purse is the party's whether or not that member is with it.
      const isPartys = named.index === NONE && asked.shared && state.teams.length === 1;
      return poolValue(state, isPartys ? frame.user : named, asked);
    });
  if (stat === undefined) return healthOf(owner);
  words.namesRead.add(name);
  if (!scope.chance || !words.rolledAgain.has(name)) return statOf(owner, stat);
  scope.used?.add('chance()');
  return number((frame) => rollAgain(frame.scene, who(frame), stat));
}
