import { randomInt } from 'node:crypto';
import { describeRuleset, rulesets, type Ruleset } from '@turnwright/game-core';
import { quote } from '@turnwright/game-core/internal/text';
import { InputError } from '../shared/errors.js';
import { FileError } from '../shared/files.js';
import { DEFAULT_RULES } from '../shared/options.js';
import { shellWord } from '../shared/output.js';
import { openRules, playableKeys, QUEST, requireEncounter, rulesFor } from '../shared/rules.js';
import type { Ui } from './ui.js';
import { Match } from './match.js';
import { PlainUi } from './plain-ui.js';
import { isTaken } from './save-file.js';
import { FullScreenUi } from './terminal/full-screen-ui.js';

export interface PlayFlags {
  readonly rules: string;
  readonly team?: string;
  readonly bot?: string;
  readonly seed?: string;
  readonly save?: string;
}

/** The command that began a game resumes it, but one that asks for another game must not. */
function resume(file: string, encounter: string | undefined, flags: PlayFlags): Match {
  const match = Match.resume(file);
  const saved = { ...match.setup, encounter: match.key ?? '' };
  const asked = { ...flags, encounter };
  for (const key of ['encounter', 'team', 'bot', 'seed'] as const) {
    const wanted = asked[key];
    if (wanted === undefined || wanted === saved[key]) continue;
    const problem = `this game has the ${key} ${quote(saved[key])}, not ${quote(wanted)}`;
    throw new FileError(file, `${problem}. Leave that out to resume, or save to another file`);
  }
  if (flags.rules !== DEFAULT_RULES) {
    process.stderr.write(
      'A saved game goes on under the rules that it holds: --rules is not read.\n',
    );
  }
  return match;
}

function playableRules(nameOrFile: string): Ruleset {
  const ruleset = openRules(nameOrFile).ruleset;
  const rules = `the rules ${quote(ruleset.name)}`;
  if (ruleset.turns === null) {
    throw new InputError(
      `${rules} have free turns, so no fight to play. See turnwright run --help`,
    );
  }
  if (playableKeys(ruleset).length > 0) return ruleset;
  throw new InputError(`${rules} have no encounter to play. Add one under \`encounters\``);
}

/** Campaigns come first, and under the default rules that is the quest. */
async function choose(ui: Ui, ruleset: Ruleset, rules: string): Promise<string | null> {
  const { name, encounters, campaigns } = describeRuleset(ruleset);
  const first = rules === DEFAULT_RULES ? describeRuleset(rulesets[QUEST]).campaigns : campaigns;
  const all = [...first, ...encounters];
  return all.length === 1 ? all[0]!.key : ui.chooseEncounter(name, all);
}

async function begin(
  ui: Ui,
  ruleset: Ruleset,
  named: string | undefined,
  { rules, team, bot = 'tactics', seed = String(randomInt(1_000_000)), save: file }: PlayFlags,
): Promise<Match | null> {
  if (named !== undefined) requireEncounter(ruleset, named, rules);
  const key = named ?? (await choose(ui, ruleset, rules));
  if (key === null) return null;
  const chosen = rulesFor(rules, [key]) === rules ? ruleset : rulesets[QUEST];
  return Match.start(chosen, key, { team, bot, seed, file });
}

function farewell({ isOver, session, setup: { file } }: Match): string | null {
  if (file === undefined) return isOver ? null : 'The game was left unfinished, and not saved.';
  if (isOver && !session.campaign?.canRetry)
    return `The game is over. To read it again: turnwright replay ${shellWord(file)}`;
  return `Saved. To go on: turnwright play --save ${shellWord(file)}`;
}

export async function play(encounter: string | undefined, flags: PlayFlags): Promise<void> {
  const { save } = flags;
  const rules = rulesFor(flags.rules, encounter === undefined ? [] : [encounter]);
  const isResumed = save !== undefined && isTaken(save);
  const source = isResumed ? resume(save, encounter, flags) : playableRules(rules);
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const ui = hasScreen ? new FullScreenUi() : new PlainUi();
  let match: Match | null = null;
  try {
    match =
      source instanceof Match ? source : await begin(ui, source, encounter, { ...flags, rules });
    if (match) await ui.play(match, isResumed);
  } finally {
    ui.close();
    match?.close();
  }
  const words = match && farewell(match);
  if (words) process.stderr.write(`${words}\n`);
}
