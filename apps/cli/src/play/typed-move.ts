import { legalActions, type Move } from '@turnwright/game-core';
import { WAIT } from '@turnwright/game-core/internal/format';
import { quote, unknownWord } from '@turnwright/game-core/internal/text';
import { baseOf, formatList, language, say } from '@turnwright/protocols/internal/wording';
import { fightOf } from '@turnwright/session/internal/hosts';
import type { Match } from './match.js';
import { paramKey, paramsProblem } from './params.js';
import { command, findByWord, mistyped, type Named } from './words.js';

export { findByWord };

/** For the lab, which speaks only English. */
export function unknownThing(
  kind: string,
  word: string,
  things: readonly { readonly id: string }[],
): string {
  const ids = things.map(({ id }) => id);
  return unknownWord(kind, word, ids);
}

type Thing = Named & { readonly id: string };

/** So that the same lines play a game in any of its languages. */
function withOriginals<Shown extends Thing>(
  shown: readonly Shown[],
  originals: readonly Thing[],
): (Shown & Named)[] {
  return shown.map((thing, i) => ({ ...thing, aliases: [originals[i]!.name] }));
}

/** Ids are of use only to one who reads the rules' own English. */
function wordsFor(things: readonly Thing[]): string[] {
  const isEnglish = baseOf(language().locale) === 'en';
  return things.map(({ id, name, aliases }) => (isEnglish && aliases?.includes(name) ? id : name));
}

/** What is wrong with a move for one who is to be replaced, which the engine says only in English. */
function replacementProblem({ view, session, actor }: Match, move: Move): string | undefined {
  const actions = withOriginals(view.actions, session.view.actions);
  const { id, targets } = actions[0]!;
  if (move.action === id && targets.includes(move.target!)) return undefined;
  const reserves = withOriginals(view.characters, session.view.characters).filter((one) =>
    targets.includes(one.id),
  );
  return say(move.action === id ? 'terminal-not-a-reserve' : 'terminal-must-replace', {
    name: actor!.name,
    action: wordsFor(actions)[0]!,
    reserves: formatList(wordsFor(reserves)),
  });
}

function namedMove(match: Match, words: readonly string[]): Move | string {
  const { view, session } = match;
  const actions = withOriginals(view.actions, session.view.actions);
  const characters = withOriginals(view.characters, session.view.characters);
  const actor = view.turn!;
  const reserve = view.replacing && findByWord(characters, words.join(' '));
  if (reserve) return { actor, action: actions[0]!.id, target: reserve.id };
  const known = [...actions, { id: WAIT, ...command('terminal-word-wait'), targets: [] }];
  // Names may have spaces, so the action is the longest start that is one.
  for (let length = words.length; length > 0; length--) {
    const action = findByWord(known, words.slice(0, length).join(' '));
    if (!action) continue;
    const move = { actor, action: action.id };
    const word = words.slice(length).join(' ');
    if (word === '')
      return action.targets.length === 1 ? { ...move, target: action.targets[0] } : move;
    const target = findByWord(characters, word);
    if (!target) return mistyped('terminal-unknown-target', word, wordsFor(characters));
    if (action.id === WAIT) return say('terminal-wait-takes-no-target');
    return { ...move, target: target.id };
  }
  return mistyped('terminal-unknown-action', words[0] ?? '', wordsFor(known));
}

function numberedMove(match: Match, word: string): Move | string {
  const moves = legalActions(match.ruleset, fightOf(match.session.state));
  return (
    moves[Number(word) - 1] ??
    say('terminal-no-such-move', { word: quote(word), last: String(moves.length) })
  );
}

const PARAM = /^([^=]+)=(-?\d+(?:\.\d+)?)$/;

/** A move's number, or `ACTION [TARGET]`, then any `PARAM=NUMBER`. Text says what is wrong. */
export function readMove(match: Match, line: string): Move | string {
  const all = line.split(/\s+/);
  const words = all.filter((word) => !PARAM.test(word));
  const isNumber = words.length === 1 && /^\d+$/.test(words[0]!);
  const move = isNumber ? numberedMove(match, words[0]!) : namedMove(match, words);
  if (typeof move === 'string') return move;
  if (match.view.replacing) return replacementProblem(match, move) ?? move;
  if (words.length === all.length) return move;
  const action = match.view.actions.find(({ id }) => id === move.action);
  const params = all.flatMap((word) => {
    const [, key, value] = PARAM.exec(word) ?? [];
    return key === undefined ? [] : [[paramKey(action?.params ?? [], key), Number(value)] as const];
  });
  const filled = { ...move, params: Object.fromEntries(params) };
  return (action && paramsProblem(action, filled)) ?? filled;
}
