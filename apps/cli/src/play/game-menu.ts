// What a player is asked before a game begins.
import { describeRuleset, type EncounterInfo, type Ruleset } from '@turnwright/game-core';
import {
  inLanguage,
  language,
  nameOfKey,
  say,
  translated,
} from '@turnwright/protocols/internal/wording';
import { DEFAULT_RULES } from '../shared/options.js';
import { builtInsWithCampaigns } from '../shared/rules.js';
import { withLevels } from './labels.js';
import type { LanguageChoice } from './language.js';
import type { Match } from './match.js';
import type { GameChoice, Ui } from './ui.js';
import { command } from './words.js';

function choiceOf(game: EncounterInfo): GameChoice {
  const { key, name, description, difficulty, teams } = translated(game);
  const roster = teams
    .filter(({ members }) => members.length > 0)
    .map((team) => `${nameOfKey(team.key)}: ${withLevels(team.members)}`);
  return { id: key, name, aliases: [game.name], description, difficulty, roster };
}

/** Campaigns come first, and under the default rules those are the built-in ones. */
export async function chooseGame(
  ui: Ui,
  ruleset: Ruleset,
  rules: string,
  languages: LanguageChoice,
): Promise<string | null> {
  const homes = rules === DEFAULT_RULES ? builtInsWithCampaigns() : [ruleset];
  languages.speakAs(...[ruleset, ...homes].map(({ definition }) => definition));
  const choicesOf = ({ definition }: Ruleset, games: readonly EncounterInfo[]): GameChoice[] =>
    inLanguage(languages.of(definition), () => games.map(choiceOf));
  const { name, encounters } = describeRuleset(ruleset);
  const alone = encounters.filter((one) => !one.hidden && one.campaigns.length === 0);
  const listed = [
    ...homes.flatMap((home) => choicesOf(home, describeRuleset(home).campaigns)),
    ...choicesOf(ruleset, alone),
  ];
  const all = listed.length > 0 ? listed : choicesOf(ruleset, encounters);
  if (all.length === 1) return all[0]!.id;
  const question = say('terminal-choose-game', { title: language().text(name) });
  return (await ui.chooseGame(question, all))?.id ?? null;
}

/** Asks a person who has an unfinished game of this kind which is meant. Null if they leave. */
export async function wantsToGoOn(ui: Ui, kept: Match): Promise<boolean | null> {
  const { encounters, campaigns } = describeRuleset(kept.ruleset);
  const about = choiceOf([...campaigns, ...encounters].find(({ key }) => key === kept.key)!);
  const [goOn, anew] = (
    [
      ['terminal-word-continue', 'terminal-go-on', 'terminal-go-on-detail'],
      ['terminal-word-new', 'terminal-start-anew', 'terminal-start-anew-detail'],
    ] as const
  ).map(([word, name, detail]): GameChoice => {
    const { name: id, aliases } = command(word);
    return { ...about, id, aliases, name: say(name), description: say(detail) };
  });
  const question = say('terminal-unfinished', { title: kept.title });
  const answer = await ui.chooseGame(question, [goOn!, anew!]);
  return answer && answer === goOn;
}
