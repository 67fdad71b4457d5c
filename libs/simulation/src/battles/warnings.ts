import type { GameEvent } from '@turnwright/game-core';
import {
  manaOf,
  isCombatant,
  Scene,
  seedRandom,
  startBattle,
  unlessFault,
  type CharacterState,
  type Tactic,
} from '@turnwright/game-core/internal/engine';
import { quote } from '@turnwright/game-core/internal/text';
import type { Matchup } from './matchup.js';
import { typicalSeed, winsOf, type Tally } from './tally.js';
import { kindOf } from './kinds.js';
import { seat } from './line-up.js';

/** Why a report's figures may not mean what they seem to. A later release may add codes. */
export interface ReportWarning {
  readonly code:
    'MOSTLY_DRAWS' | 'ORDER_AS_LISTED' | 'NEVER_USED' | 'NEVER_LEAVES' | 'NOT_CARRIED_OVER';
  readonly message: string;
  /** For `NEVER_USED`: the team, and the keys of its actions. */
  readonly team?: string;
  readonly actions?: readonly string[];
}

function causeOfDraw({ ruleset }: Matchup, events: readonly GameEvent[]): string {
  const { maxRounds } = ruleset.turns;
  const skipped = new Map<string, number>();
  let [rounds, turns, lost, healed] = [0, 0, 0, 0];
  for (const event of events) {
    if (event.type === 'roundStarted') rounds++;
    if (event.type === 'turnStarted') turns++;
    if (event.type === 'damaged' || event.type === 'vitalsChanged') lost += event.lost!;
    if (event.type === 'healed' || event.type === 'revived') healed += event.amount;
    if (event.type === 'turnSkipped')
      skipped.set(event.conditionName, (skipped.get(event.conditionName) ?? 0) + 1);
  }
  if (rounds < maxRounds) return 'the last members of every team fall together';
  const [worst] = [...skipped].sort((a, b) => b[1] - a[1]);
  if (worst && worst[1] >= turns / 5)
    return `${worst[0]} takes ${worst[1]} of ${turns} turns. Give it a cooldown or an immunity, or change the tactics`;
  if (lost === 0) return 'nobody takes any damage. Check the damage steps, `hit` and the tactics';
  if (healed >= lost / 2) return 'healing undoes most of the damage. Weaken it, or ration it';
  return `the ${maxRounds} rounds run out first. Raise \`maxRounds\` or the damage`;
}

/** With mostly draws, plays a typical one again to see what went on in it. */
export function drawWarnings(matchup: Matchup, seed: string, tally: Tally): ReportWarning[] {
  const draws = winsOf(tally, -1);
  if (draws <= tally.battles / 2) return [];
  const events: GameEvent[] = [];
  kindOf(matchup).replay(seedRandom(typicalSeed(seed, tally, (winner) => winner < 0)!), events);
  const begun = events.findLast((event) => event.type === 'fightStarted');
  const cause = causeOfDraw(matchup, begun ? events.slice(events.indexOf(begun)) : events);
  const what = begun ? 'campaigns were lost to a draw' : 'battles were draws';
  const where = begun ? ` at ${quote(begun.encounter)},` : '';
  const message = `${draws} of ${tally.battles} ${what}. In a typical one,${where} ${cause}`;
  return [{ code: 'MOSTLY_DRAWS', message }];
}

/** Enough that two rolled initiatives are never the same in all of them. */
const OPENINGS = 24;

/** The names of two members of different teams whose initiative ties in every opening. */
function lastingTie(matchup: Matchup): [string, string] | undefined {
  const { ruleset } = matchup;
  const initiative = ruleset.turns.wait ?? ruleset.turns.initiative;
  const scores: string[] = [];
  let state = seat(matchup, seedRandom(0));
  for (let opening = 0; opening < (initiative ? OPENINGS : 1); opening++) {
    state = seat(matchup, seedRandom(opening));
    const scene = new Scene(ruleset, state);
    const members = [...state.characters];
    startBattle(scene);
    for (const member of members)
      scores[member.index] += ` ${initiative?.(scene.scratchFrame(member))}`;
  }
  const fighters = state.characters.filter(
    (one) => one.index in scores && isCombatant(one) && one.actions.length > 0,
  );
  for (const first of fighters) {
    const second = fighters.find(
      ({ team, index }) => team !== first.team && scores[index] === scores[first.index],
    );
    if (second) return [first.name, second.name];
  }
  return undefined;
}

export function orderWarnings(matchup: Matchup): ReportWarning[] {
  const tie = !matchup.start?.state && unlessFault(() => lastingTie(matchup), undefined);
  if (!tie) return [];
  const { wait, initiative } = matchup.ruleset.turns;
  const mend = wait
    ? 'Their waits tie: add a roll to `wait`, such as `+ d6`'
    : initiative
      ? 'Their initiative ties: add a roll to it, such as `+ d20`'
      : 'For a fair order, add `turns: { initiative: d20 }`';
  const message = `${quote(tie[0])} goes before ${quote(tie[1])} only because that team is listed first. ${mend}`;
  return [{ code: 'ORDER_AS_LISTED', message }];
}

/** The actions that a list keeps for a moment that may never come, and that the member could play then. */
function reserved({ ruleset }: Matchup, member: CharacterState, list: readonly Tactic[]): string[] {
  const keys: string[] = [];
  for (const { action: index, when, weight } of list) {
    const isAlways = when === null && weight === null;
    if (index === null && isAlways) break;
    if (index === null || !member.actions.includes(index)) continue;
    const { key, cost, spends, requires, target, isPlain } = ruleset.actions[index]!;
    if (typeof cost === 'number' && cost > manaOf(member)) continue;
    if (when !== null || spends.length + requires.length === 0) keys.push(key);
    // Nothing after this entry is ever reached.
    if (isAlways && isPlain && cost === 0 && target !== 'fallenAlly') break;
  }
  return keys;
}

/** Whoever wrote a tactic or a strategy for these meant them to be rare, so not playing one is no slip. */
export function reservedActions(matchup: Matchup, member: CharacterState): string[] {
  const { ruleset, encounter, bots } = matchup;
  const bot = bots[member.team]!;
  if (bot !== 'tactics' && bot !== 'careless' && !encounter.strategies.has(bot as string))
    return [];
  // A class that has tactics leaves out by choice what other classes' tactics play.
  const hasTactics = ruleset.origins[member.origin]!.class.tactics.length > 0;
  const classes = hasTactics ? ruleset.traits.map(({ tactics }) => tactics) : [];
  const lists = [...classes, ...encounter.strategies.values()];
  return lists.flatMap((list) => reserved(matchup, member, list));
}

export function unusedWarning(
  team: string,
  bot: string,
  actions: readonly string[],
): ReportWarning {
  const [it, its] = actions.length === 1 ? ['it', 'its'] : ['them', 'their'];
  const message = `the ${bot} bot never played ${actions.map(quote).join(', ')} for ${team}, so these figures say nothing about ${it}. Check ${its} price and \`requires\`, and ${its} place in the class's \`tactics\``;
  return { code: 'NEVER_USED', message, team, actions };
}
