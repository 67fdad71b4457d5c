import { legalActions, type Move } from '@turnwright/game-core';
import { WAIT } from '@turnwright/game-core/internal/format';
import { quote, unknownWord } from '@turnwright/game-core/internal/text';
import { fightOf } from '@turnwright/session/internal/hosts';
import type { Match } from './match.js';

const simplify = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** What has this id, or else is called so in any case and spacing. */
export function findByWord<Thing extends { readonly id: string; readonly name: string }>(
  things: readonly Thing[],
  word: string,
): Thing | undefined {
  return (
    things.find(({ id }) => id === word) ??
    things.find(({ id, name }) => [id, name].map(simplify).includes(simplify(word)))
  );
}

export function unknownThing(
  kind: string,
  word: string,
  things: readonly { readonly id: string }[],
): string {
  const ids = things.map(({ id }) => id);
  return unknownWord(kind, word, ids);
}

function namedMove(match: Match, words: readonly string[]): Move | string {
  const { actions, characters, turn } = match.view;
  const reserve = match.view.replacing && findByWord(characters, words.join(' '));
  if (reserve) return { actor: turn!, action: actions[0]!.id, target: reserve.id };
  const known = [...actions, { id: WAIT, name: WAIT, targets: [] }];
  // Names may have spaces, so the action is the longest start that is one.
  for (let length = words.length; length > 0; length--) {
    const action = findByWord(known, words.slice(0, length).join(' '));
    if (!action) continue;
    const move = { actor: turn!, action: action.id };
    const word = words.slice(length).join(' ');
    if (word === '')
      return action.targets.length === 1 ? { ...move, target: action.targets[0] } : move;
    const target = findByWord(characters, word);
    return target ? { ...move, target: target.id } : unknownThing('target', word, characters);
  }
  return unknownThing('action', words[0] ?? '', known);
}

function numberedMove(match: Match, word: string): Move | string {
  const moves = legalActions(match.ruleset, fightOf(match.session.state));
  return (
    moves[Number(word) - 1] ?? `there is no move ${quote(word)}. Choose from 1 to ${moves.length}`
  );
}

const PARAM = /^(\w+)=(-?\d+(?:\.\d+)?)$/;

/** A move's number, or `ACTION [TARGET]`, then any `PARAM=NUMBER`. Text says what is wrong. */
export function readMove(match: Match, line: string): Move | string {
  const all = line.split(/\s+/);
  const words = all.filter((word) => !PARAM.test(word));
  const isNumber = words.length === 1 && /^\d+$/.test(words[0]!);
  const move = isNumber ? numberedMove(match, words[0]!) : namedMove(match, words);
  if (typeof move === 'string' || words.length === all.length) return move;
  const params = all.flatMap((word) => {
    const [, key, value] = PARAM.exec(word) ?? [];
    return key === undefined ? [] : [[key, Number(value)] as const];
  });
  return { ...move, params: Object.fromEntries(params) };
}
