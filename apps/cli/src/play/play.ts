import { randomInt } from 'node:crypto';
import type { Ruleset } from '@turnwright/game-core';
import { printable, quote } from '@turnwright/game-core/internal/text';
import { say } from '@turnwright/protocols/internal/wording';
import { atLevel } from '../lab/run-options.js';
import { InputError } from '../shared/errors.js';
import { FileError } from '../shared/files.js';
import { DEFAULT_RULES } from '../shared/options.js';
import { say as writeMessage, shellWord } from '../shared/output.js';
import { openRules, playableKeys, requireEncounter, rulesFor } from '../shared/rules.js';
import type { Ui } from './ui.js';
import { chooseGame, wantsToGoOn } from './game-menu.js';
import { KeptGames } from './kept-games.js';
import { LanguageChoice } from './language.js';
import { Match } from './match.js';
import { PlainUi } from './plain-ui.js';
import { isTaken } from './save-file.js';
import { FullScreenUi } from './terminal/full-screen-ui.js';

export interface PlayFlags {
  readonly rules: string;
  readonly level?: number;
  readonly team?: string;
  readonly bot?: string;
  readonly seed?: string;
  readonly save?: string;
  readonly continue?: boolean;
  readonly language?: string;
}

/** A game may reword any message, so each is made safe. */
const tell = (message: string): void => writeMessage(printable(message));

/** The command that began a game resumes it, but one that asks for another game must not. */
function requireSameSetup(match: Match, encounter: string | undefined, flags: PlayFlags): void {
  const saved = { ...match.setup, encounter: match.key ?? '' };
  const asked = { ...flags, encounter };
  for (const key of ['encounter', 'team', 'bot', 'seed'] as const) {
    const wanted = asked[key];
    if (wanted === undefined || wanted === saved[key]) continue;
    const problem = `this game has the ${key} ${quote(saved[key])}, not ${quote(wanted)}`;
    throw new FileError(
      match.setup.file!,
      `${problem}. Leave that out to resume, or save to another file`,
    );
  }
}

async function playableRules(nameOrFile: string): Promise<Ruleset> {
  const ruleset = await openRules(nameOrFile);
  const rules = `the rules ${quote(ruleset.name)}`;
  if (!ruleset.turns.isFight) {
    throw new InputError(
      `${rules} have free turns, so no fight to play. See turnwright run --help`,
    );
  }
  if (playableKeys(ruleset).length > 0) return ruleset;
  throw new InputError(`${rules} have no encounter to play. Add one under \`encounters\``);
}

interface Opened {
  readonly match: Match;
  readonly isResumed: boolean;
}

async function begin(
  ui: Ui,
  given: Ruleset,
  named: string | undefined,
  flags: PlayFlags,
  languages: LanguageChoice,
): Promise<Opened | null> {
  const { rules, team, bot = 'tactics', seed = String(randomInt(1_000_000)), save } = flags;
  if (named !== undefined) requireEncounter(given, named, rules);
  const key = named ?? (await chooseGame(ui, given, rules, languages));
  if (key === null) return null;
  const home = rulesFor(rules, [key]);
  const ruleset = atLevel(home === rules ? given : await openRules(home), flags);
  languages.speakAs(ruleset.definition);
  // A program is never asked, and its single fights are not worth a file each.
  const isPerson = process.stdin.isTTY;
  const isKept = save === undefined && (isPerson || ruleset.campaigns.has(key));
  const kept = isKept ? await KeptGames.open() : null;
  if (isKept && !kept) tell(say('terminal-no-data-folder'));
  const asksForNew = (flags.team ?? flags.bot ?? flags.seed) !== undefined;
  const unfinished = isPerson && !asksForNew ? kept?.latest({ ruleset, key }) : null;
  const goesOn = unfinished ? await wantsToGoOn(ui, unfinished) : false;
  if (goesOn === null) return null;
  if (goesOn) return { match: unfinished!, isResumed: true };
  const file = save ?? kept?.newFile(ruleset, key);
  const match = Match.start(ruleset, key, { team, bot, seed, file });
  if (save !== undefined) match.saveNow();
  return { match, isResumed: false };
}

/** The saved game that the flags ask for, if any. */
async function savedGame(encounter: string | undefined, flags: PlayFlags): Promise<Match | null> {
  if (!flags.continue)
    return flags.save !== undefined && isTaken(flags.save) ? Match.resume(flags.save) : null;
  const of =
    encounter === undefined
      ? undefined
      : { ruleset: await playableRules(rulesFor(flags.rules, [encounter])), key: encounter };
  const match = (await KeptGames.open())?.latest(of);
  if (match) return match;
  throw new InputError(
    'no unfinished game is kept. Leave out --continue to begin one, or give --save FILE',
  );
}

function farewell({ isOver, canGoOn, setup: { file } }: Match, isKept: boolean): string[] {
  if (file === undefined) return isOver ? [] : [say('terminal-left-unsaved')];
  if (!isTaken(file)) return [];
  if (!canGoOn)
    return [say('terminal-left-over', { command: `turnwright replay ${shellWord(file)}` })];
  const command = `turnwright play --save ${shellWord(file)}`;
  if (!isKept) return [say('terminal-left-saved', { command })];
  return [
    say('terminal-left-saved', { command: 'turnwright play --continue' }),
    say('terminal-left-kept', { command }),
  ];
}

export async function play(encounter: string | undefined, flags: PlayFlags): Promise<void> {
  const rules = rulesFor(flags.rules, encounter === undefined ? [] : [encounter]);
  const saved = await savedGame(encounter, flags);
  if (saved) requireSameSetup(saved, encounter, flags);
  const source = saved ?? (await playableRules(rules));
  const languages = new LanguageChoice(flags.language);
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const ui = hasScreen ? new FullScreenUi() : new PlainUi();
  let opened: Opened | null = null;
  try {
    opened =
      source instanceof Match
        ? { match: source, isResumed: true }
        : await begin(ui, source, encounter, { ...flags, rules }, languages);
    if (!opened) return;
    const { match, isResumed } = opened;
    languages.speakAs(match.ruleset.definition);
    languages.follow(() => match.ruleset.definition);
    // Only rules that are asked for by name, since a game of one's own may be called as a built-in is.
    if (isResumed && flags.rules !== DEFAULT_RULES) {
      const doubt = match.offer(atLevel(await openRules(flags.rules), flags));
      if (doubt) tell(doubt);
    }
    await ui.play(match, isResumed);
  } finally {
    ui.close();
    opened?.match.close();
  }
  farewell(opened.match, flags.save === undefined).forEach(tell);
}
