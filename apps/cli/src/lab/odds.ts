import {
  describeRuleset,
  startGame,
  view,
  type GameState,
  type Move,
  type Ruleset,
} from '@turnwright/game-core';
import { WAIT } from '@turnwright/game-core/internal/format';
import { printable, quote } from '@turnwright/game-core/internal/text';
import { describeEffects, formatPercent, percent } from '@turnwright/protocols/internal/wording';
import { actionsKnownTo } from '@turnwright/session';
import { odds, type Odds } from '@turnwright/simulation';
import { wrap } from '../play/text.js';
import { findByWord, unknownThing } from '../play/typed-move.js';
import { InputError } from '../shared/errors.js';
import { printJson, printLines } from '../shared/output.js';
import { describeFailure, openRules, requireEncounter, rulesFor } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { withSettings } from './run-options.js';
import { bar, table } from '../shared/tables.js';

export interface OddsFlags extends Pick<LabFlags, 'set' | 'json'> {
  readonly rules: string;
  readonly actor?: string;
  readonly action?: string;
  readonly target?: string;
}

const MOST_ROWS = 24;
const OPENINGS = 1000;

function actionOf(
  ruleset: Ruleset,
  state: GameState,
  actor: string,
  word: string | undefined,
): string {
  const own = actionsKnownTo(ruleset, state, actor);
  const isOpen = ({ id }: { id: string }): boolean =>
    odds(ruleset, state, { actor, action: id }, { budget: 1, samples: 1 }).ok;
  if (word === undefined) return (own.find(isOpen) ?? own[0])?.id ?? WAIT;
  const action = findByWord(own, word);
  if (action) return action.id;
  const other = findByWord(ruleset.actions, word);
  if (!other) return word;
  throw new InputError(
    `${quote(actor)} does not have ${quote(other.id)} as the fight begins. Use --set to start with the level, gear or condition that grants it`,
  );
}

/** Fills in what the flags leave out. */
function moveOf(ruleset: Ruleset, state: GameState, { actor, action, target }: OddsFlags): Move {
  const { characters } = view(ruleset, state);
  const idOf = (word: string): string => {
    const found = findByWord(characters, word);
    if (!found) throw new InputError(unknownThing('character', word, characters));
    return found.id;
  };
  const user = actor === undefined ? characters[0]!.id : idOf(actor);
  return {
    actor: user,
    action: actionOf(ruleset, state, user, action),
    target: target === undefined ? undefined : idOf(target),
  };
}

/** A long list is gathered into ranges, with misses kept apart. */
function rowsOf({ damage }: Odds): string[][] {
  const size = Math.ceil(damage.length / MOST_ROWS);
  const groups: Odds['damage'][] = damage[0]!.amount === 0 ? [damage.slice(0, 1)] : [];
  for (let i = groups.length; i < damage.length; i += size) groups.push(damage.slice(i, i + size));
  const chances = groups.map((group) => group.reduce((sum, { chance }) => sum + chance, 0));
  const show = (amount: number): string => String(Number(amount.toFixed(2)));
  return groups.map((group, i) => [
    [...new Set([group[0]!, group.at(-1)!])].map(({ amount }) => show(amount)).join('-'),
    formatPercent(chances[i]!, 2),
    bar(chances[i]! / Math.max(...chances), 30),
  ]);
}

/** The stats that were rolled as this fight began, such as `una.strength`. */
function rolledIn(ruleset: Ruleset, encounter: string): string[] {
  const { teams } = describeRuleset(ruleset).encounters.find(({ key }) => key === encounter)!;
  return teams
    .flatMap(({ members }) => members)
    .flatMap(({ id, rolled = [] }) => rolled.map((stat) => `${id}.${stat}`));
}

/** The ways that a fight may stand at its first choice, which are many if anything was rolled on the way there. */
function openingsOf(ruleset: Ruleset, encounter: string): GameState[] {
  const openings = Array.from({ length: OPENINGS }, (_, seed) => {
    const started = startGame(ruleset, { encounter, seed });
    if (!started.ok) throw new InputError(describeFailure(started));
    return started.state;
  });
  const looks = new Set(
    openings.map(({ characters, pools }) => JSON.stringify([characters, pools])),
  );
  return looks.size === 1 ? openings.slice(0, 1) : openings;
}

export async function printOdds(encounter: string, flags: OddsFlags): Promise<void> {
  const rules = rulesFor(flags.rules, [encounter]);
  const ruleset = withSettings(await openRules(rules), flags.set);
  requireEncounter(ruleset, encounter, rules);
  if (ruleset.campaigns.has(encounter))
    throw new InputError(`${quote(encounter)} is a campaign. Name one of its encounters`);
  const openings = openingsOf(ruleset, encounter);
  const move = moveOf(ruleset, openings[0]!, flags);
  const result = odds(ruleset, openings, move);
  if (!result.ok)
    throw new InputError(
      `${printable(`${move.actor} cannot use ${move.action}`)}: ${describeFailure(result)}`,
    );
  const { exact, target, hitChance, defeatChance, mean } = result.odds;
  const rolled = rolledIn(ruleset, encounter);
  const { actor, action } = move;
  if (flags.json) return printJson({ encounter, actor, action, ...result.odds, rolled });
  const effects = describeEffects(result.odds).flatMap((effect) => wrap(`${effect}.`));
  if (mean === 0) {
    const hits = hitChance < 1 ? `, and reaches them ${percent(hitChance)} of the time` : '';
    const sampled = exact ? '' : ' These odds are from samples.';
    const none = `${actor} uses ${action}. It deals no damage to ${target}${hits}.${sampled}`;
    return printLines([printable(none), ...effects]);
  }
  const why =
    openings.length > 1
      ? 'over the ways that the fight may begin'
      : 'since there are too many outcomes to list';
  printLines([
    printable(
      `${actor} uses ${action}. Damage to ${target}, ${exact ? 'exactly' : `from samples, ${why}`}:`,
    ),
    '',
    ...table(['Damage', 'Chance', ''], rowsOf(result.odds)),
    '',
    `Hits ${percent(hitChance)} of the time, for a mean of ${mean.toFixed(2)}, and defeats ${percent(defeatChance)} of the time.`,
    ...effects,
  ]);
}
