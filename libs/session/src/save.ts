// A saved game, as text. It is one JSON document, which a host that saves after every move may
// follow with one line a move, so that a move costs the same however long the game has been.
import { restoreRuleset, type GameEvent, type Ruleset } from '@turnwright/game-core';
import { isMapping } from '@turnwright/game-core/internal/format';
import { printable, unknownWord } from '@turnwright/game-core/internal/text';
import { explainDamage, narrate } from '@turnwright/protocols';
import { kindOf, restoreAny, teamsOf, titleOfGame } from './games.js';
import type { AnyState } from './kinds/kind.js';
import { peoplesTeams, unknownBot, type BotSeat, type GameSetup, type Step } from './steps.js';
import { DEFAULT_BOT } from '@turnwright/simulation/internal/lab';

const MARK = 'turnwright-save';
const NEWEST_FORMAT = 2;

/** All that a saved game holds. */
export interface Save {
  readonly title: string;
  readonly seed: string;
  /** The player's team, which in a campaign is `party`. */
  readonly team: string;
  /** The teams of the people who share the player's screen, if any do. */
  readonly friends?: readonly string[];
  /** How the other teams play. */
  readonly bot: string;
  /** Every bot, where `team`, `friends` and `bot` do not say it all. */
  readonly bots?: readonly BotSeat[];
  /** JSON text, since JSON tools may change the order of keys, which is that of menus and teams. */
  readonly rules: string;
  /** `restoreSave` checks this and `rules`. A replay needs neither. */
  readonly state: unknown;
  /** All that has happened, less what was undone. */
  readonly events: readonly GameEvent[];
}

/** A value, or why the save cannot give one. */
export type SaveResult<Value> =
  ({ readonly ok: true } & Value) | { readonly ok: false; readonly reason: string };

const refuse = (reason: string): SaveResult<never> => ({ ok: false, reason });

const damaged = (problem: string): SaveResult<never> =>
  refuse(`this saved game is damaged (${printable(problem)})`);

/** What to save of a game. */
export function saveOf(setup: GameSetup, state: AnyState, events: readonly GameEvent[]): Save {
  const { ruleset, seed, bots } = setup;
  const people = peoplesTeams(setup, state).filter((seat) =>
    kindOf(state).peoplesSeats(state).includes(seat),
  );
  const [team = teamsOf(state)[0] ?? '', ...friends] = people;
  const seats = { team, ...(friends.length > 0 && { friends }), bot: bots[0]?.bot ?? DEFAULT_BOT };
  const wordsOf = (all: readonly BotSeat[]): string =>
    JSON.stringify(all.map(({ team: seat, bot = DEFAULT_BOT }) => [seat, bot]).sort());
  return {
    title: titleOfGame(ruleset, state),
    seed,
    ...seats,
    ...(wordsOf(botsIn(seats, state)) !== wordsOf(bots) && { bots }),
    rules: JSON.stringify(ruleset.definition),
    state,
    events,
  };
}

/** The seats that a save gives to bots. */
export function botsIn(
  { team, friends = [], bot, bots }: Pick<Save, 'team' | 'friends' | 'bot' | 'bots'>,
  state: AnyState,
): readonly BotSeat[] {
  const others = teamsOf(state).filter((seat) => seat !== team && !friends.includes(seat));
  return bots ?? others.map((seat) => ({ team: seat, bot }));
}

/** A game as text, in the format of `turnwright play --save`. */
export function makeSave(game: Save): string {
  const { title, seed, team, friends, bot, bots, rules, state, events } = game;
  const format = kindOf(state).saveFormat;
  const save = { type: MARK, format, title, seed, team, friends, bot, bots, rules, state, events };
  return `${JSON.stringify(save)}\n`;
}

/** What to append to a save for one more move. It is ASCII, so a line cut short splits no character. */
export function makeSaveLine({ state, events }: Pick<Step<AnyState>, 'state' | 'events'>): string {
  if (events.some(({ type }) => (type as string) === 'undone'))
    throw new TypeError('an undo cannot be appended to a save. Write it whole, with `makeSave`');
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify({ state, events }).replace(/[^ -~]/g, escape)}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The document, then its lines. A last line that a crash cut short is a move that never counted. */
function recordsIn(text: string): unknown[] {
  const whole = parseJson(text);
  if (whole !== undefined) return [whole];
  const records = text.trim().split('\n').map(parseJson);
  return records.at(-1) === undefined ? records.slice(0, -1) : records;
}

function canBeNarrated(value: unknown): boolean {
  const event = value as GameEvent;
  try {
    if (event.type === 'damaged') explainDamage(event);
    return typeof event.type === 'string' && narrate(event) !== '';
  } catch {
    return false;
  }
}

/** Reads the text of a saved game. */
export function parseSave(text: string): SaveResult<{ readonly save: Save }> {
  const records = recordsIn(text);
  const [first] = records;
  if (first === undefined && text.includes(`"${MARK}"`)) return damaged('it is not valid JSON');
  if (!isMapping(first) || first.type !== MARK)
    return refuse('this is not a saved game, and was left as it is');
  if (typeof first.format === 'number' && first.format > NEWEST_FORMAT) {
    const problem = `this game is saved in format ${first.format}, and this release reads up to ${NEWEST_FORMAT}`;
    return refuse(`${problem}. Upgrade Turnwright`);
  }
  if (first.format !== 1 && first.format !== 2) return damaged('format: expected 1 or 2');
  const { title, seed, team, friends, bot, bots, rules } = first;
  const texts = { title, seed, team, bot, rules };
  for (const [key, value] of Object.entries(texts))
    if (typeof value !== 'string') return damaged(`${key}: expected text`);
  const isList = Array.isArray(friends) && friends.every((one) => typeof one === 'string');
  if (friends !== undefined && !isList) return damaged('friends: expected a list of teams');
  const isSeat = (seat: unknown): boolean => isMapping(seat) && typeof seat.team === 'string';
  const hasBots = Array.isArray(bots) && bots.every(isSeat);
  if (bots !== undefined && !hasBots) return damaged('bots: expected a list of { team, bot }');

  const broken = records.findIndex((record) => !isMapping(record) || !Array.isArray(record.events));
  if (broken >= 0) return damaged(`line ${broken + 1}: expected a list of events`);
  const parts = records as Pick<Save, 'state' | 'events'>[];
  const events = parts.flatMap((part) => part.events);
  const stray = events.findIndex((event) => !canBeNarrated(event));
  if (stray >= 0) return damaged(`events.${stray}: not an event`);
  const { state } = parts.at(-1)!;
  return {
    ok: true,
    save: { ...texts, ...(isList && { friends }), ...(hasBots && { bots }), state, events } as Save,
  };
}

/** Why people cannot play these teams against this bot, or null. */
export function whyNoSeat(
  ruleset: Ruleset,
  state: AnyState,
  { team, friends = [], bot }: Pick<Save, 'team' | 'friends' | 'bot'>,
): string | null {
  const teams = kindOf(state).peoplesSeats(state);
  const stranger = [team, ...friends].find((one) => !teams.includes(one));
  if (stranger !== undefined) return unknownWord('team', stranger, teams);
  return unknownBot(ruleset, state, [{ team, bot }]);
}

/** The rules and the state to play on from. */
export function restoreSave(
  save: Save,
): SaveResult<{ readonly ruleset: Ruleset; readonly state: AnyState }> {
  try {
    const compiled = restoreRuleset(JSON.parse(save.rules));
    if (!compiled.ok) {
      const { path, message } = compiled.problems[0]!;
      return damaged(`rules: ${path}: ${message}`);
    }
    const { ruleset } = compiled;
    const state = restoreAny(ruleset, save.state);
    const bots = botsIn(save, state);
    kindOf(state).requireFit(ruleset, state, bots);
    // There may be no teams yet.
    const hasSeats = teamsOf(state).length > 0;
    const problem =
      (hasSeats && whyNoSeat(ruleset, state, save)) || unknownBot(ruleset, state, bots);
    return problem ? damaged(problem) : { ok: true, ruleset, state };
  } catch (error) {
    return damaged((error as Error).message);
  }
}
