// A saved game, as text. It is one JSON document, which a host that saves after every move may
// follow with one line a move, so that a move costs the same however long the game has been.
import { restoreRuleset, type GameEvent, type Ruleset } from '@turnwright/game-core';
import { isMapping, PARTY } from '@turnwright/game-core/internal/format';
import { printable, unknownWord } from '@turnwright/game-core/internal/text';
import { explainDamage, narrate } from '@turnwright/protocols';
import { botNames } from '@turnwright/simulation';
import { isCampaign, isOver, keyOf, seatToAct, type AnyState } from './games.js';
import { restoreAny } from './restore.js';
import type { Step } from './steps.js';

const MARK = 'turnwright-save';
/** A single fight is saved in format 1, and a campaign in 2, so that a release without them says so. */
const FORMATS = { fight: 1, campaign: 2 };

export interface Save {
  readonly title: string;
  readonly seed: string;
  /** The player's team, which in a campaign is `party`. */
  readonly team: string;
  /** The teams of the people who share the player's screen, if any do. */
  readonly friends?: readonly string[];
  /** How the other teams play. */
  readonly bot: string;
  /** JSON text, since the state counts on the order of the rules' keys, which JSON tools may change. */
  readonly rules: string;
  /** `restoreSave` checks this and `rules`. A replay needs neither. */
  readonly state: unknown;
  /** All that has happened, less what was undone. */
  readonly events: readonly GameEvent[];
}

export type SaveResult<Value> =
  ({ readonly ok: true } & Value) | { readonly ok: false; readonly reason: string };

const refuse = (reason: string): SaveResult<never> => ({ ok: false, reason });

const damaged = (problem: string): SaveResult<never> =>
  refuse(`this saved game is damaged (${printable(problem)})`);

export function makeSave(game: Save): string {
  const { title, seed, team, friends, bot, rules, state, events } = game;
  const format = isMapping(state) && 'campaign' in state ? FORMATS.campaign : FORMATS.fight;
  const save = { type: MARK, format, title, seed, team, friends, bot, rules, state, events };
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

export function parseSave(text: string): SaveResult<{ readonly save: Save }> {
  const records = recordsIn(text);
  const [first] = records;
  if (first === undefined && text.includes(`"${MARK}"`)) return damaged('it is not valid JSON');
  if (!isMapping(first) || first.type !== MARK)
    return refuse('this is not a saved game, and was left as it is');
  if (typeof first.format === 'number' && first.format > FORMATS.campaign) {
    const problem = `this game is saved in format ${first.format}, and this release reads up to ${FORMATS.campaign}`;
    return refuse(`${problem}. Upgrade Turnwright`);
  }
  if (first.format !== FORMATS.fight && first.format !== FORMATS.campaign)
    return damaged(`format: expected ${FORMATS.fight} or ${FORMATS.campaign}`);
  const { title, seed, team, friends, bot, rules } = first;
  const texts = { title, seed, team, bot, rules };
  for (const [key, value] of Object.entries(texts))
    if (typeof value !== 'string') return damaged(`${key}: expected text`);
  const isList = Array.isArray(friends) && friends.every((one) => typeof one === 'string');
  if (friends !== undefined && !isList) return damaged('friends: expected a list of teams');

  const broken = records.findIndex((record) => !isMapping(record) || !Array.isArray(record.events));
  if (broken >= 0) return damaged(`line ${broken + 1}: expected a list of events`);
  const parts = records as Pick<Save, 'state' | 'events'>[];
  const events = parts.flatMap((part) => part.events);
  const stray = events.findIndex((event) => !canBeNarrated(event));
  if (stray >= 0) return damaged(`events.${stray}: not an event`);
  const { state } = parts.at(-1)!;
  return { ok: true, save: { ...texts, ...(isList && { friends }), state, events } as Save };
}

/** Why people cannot play these teams against this bot, or null. */
export function whyNoSeat(
  ruleset: Ruleset,
  state: AnyState,
  { team, friends = [], bot }: Pick<Save, 'team' | 'friends' | 'bot'>,
): string | null {
  const teams = isCampaign(state) ? [PARTY] : state.teams;
  const bots = botNames(ruleset, keyOf(state));
  const stranger = [team, ...friends].find((one) => !teams.includes(one));
  if (stranger !== undefined) return unknownWord('team', stranger, teams);
  return bots.includes(bot) ? null : unknownWord('bot', bot, bots);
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
    const isStuck = ruleset.turns.isFight && !isOver(state) && seatToAct(state) === null;
    const problem = isStuck ? 'nobody is to act' : whyNoSeat(ruleset, state, save);
    return problem ? damaged(problem) : { ok: true, ruleset, state };
  } catch (error) {
    return damaged((error as Error).message);
  }
}
