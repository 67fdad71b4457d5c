import { isMapping } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import type { Joining } from '../mechanics/roster/joining.js';
import { TOO_MUCH_HELD } from '../mechanics/traits/holding.js';
import { MAX_MANA } from '../mechanics/stats/stats.js';
import type { NewCharacter, Numbers } from '../model/commands.js';
import type { Label, Member, Ruleset } from '../model/ruleset.js';
import type { AbsentSource, OwnStat } from '../state/state.js';
import { keyProblem, nameProblem, numberProblem, type NumberRange } from '../text/arguments.js';
import { describeValue, quote } from '../text/words.js';
import { checkParams, paramValues } from './check-move.js';
import { refuseInvalid, refuseUnknown, type Refusal } from './refusal.js';
import { findOrigin } from './stored/origins.js';

// What a new character may bring from an earlier game: the checks, and the way in.

/** Play may have taken a number past what a command may give. */
const ANY = { max: Number.MAX_VALUE };
const SIGNED = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

function checkNumbers(
  name: string,
  given: unknown,
  kind: 'stat' | 'pool',
  known: readonly string[],
  range: NumberRange,
): Refusal | null {
  if (given == null) return null;
  if (!isMapping(given))
    return refuseInvalid(`${name} must be a mapping, not ${describeValue(given)}`);
  for (const [key, value] of Object.entries(given)) {
    if (!known.includes(key)) return refuseUnknown(kind, key, known);
    const hasNoMana = name === 'set' && value === null && key === known[MAX_MANA];
    const problem = hasNoMana ? null : numberProblem(key, value, range);
    if (problem) return refuseInvalid(problem);
  }
  return null;
}

function checkEach<Item extends object>(
  name: string,
  items: readonly Item[] | undefined,
  keys: readonly string[],
  check: (item: Item) => Refusal | null,
): Refusal | null {
  if (items == null) return null;
  if (!Array.isArray(items as unknown) || !items.every((item) => isMapping(item)))
    return refuseInvalid(`${name} must be a list of { ${keys.join(', ')} }`);
  for (const item of items) {
    const refusal = refuseInvalid(keyProblem(item, keys)) ?? check(item);
    if (refusal) return refusal;
  }
  return null;
}

type NewCondition = NonNullable<NewCharacter['conditions']>[number];

function checkSource(ruleset: Ruleset, { source }: NewCondition): Refusal | null {
  if (source == null) return null;
  const classes = ruleset.traitsByKey.class;
  const keysOf = (labels: readonly Label[]): string[] => labels.map(({ key }) => key);
  return checkEach(
    "a condition's source",
    [source],
    ['class', 'level', 'stats', 'mana', 'pools'],
    () =>
      classes.has(source.class)
        ? (refuseInvalid(
            numberProblem('level', source.level, { whole: true }) ??
              numberProblem('mana', source.mana ?? 0, ANY),
          ) ??
          checkNumbers('stats', source.stats, 'stat', keysOf(ruleset.stats), SIGNED) ??
          checkNumbers('pools', source.pools, 'pool', keysOf(ruleset.pools), ANY))
        : refuseUnknown('class', source.class, classes.keys()),
  );
}

function checkCondition(ruleset: Ruleset, given: NewCondition): Refusal | null {
  const { condition, stacks, duration } = given;
  const known = ruleset.traitsByKey.condition;
  if (!known.has(condition)) return refuseUnknown('condition', condition, known.keys());
  const problem =
    numberProblem('stacks', stacks ?? 1, { whole: true }) ??
    numberProblem('duration', duration ?? 1, { whole: true, max: Number.MAX_SAFE_INTEGER });
  return refuseInvalid(problem) ?? checkSource(ruleset, given);
}

function checkConditions(
  ruleset: Ruleset,
  { conditions, gear, style }: NewCharacter,
): Refusal | null {
  const held = (conditions?.length ?? 0) + (gear?.length ?? 0) + (style == null ? 0 : 1);
  if (held > LIMITS.held) return refuseInvalid(TOO_MUCH_HELD);
  const keys = ['condition', 'stacks', 'duration', 'source'];
  return checkEach('conditions', conditions, keys, (given) => checkCondition(ruleset, given));
}

function checkSharedBy({ sharedBy }: NewCharacter): Refusal | null {
  const isSound =
    sharedBy == null ||
    (Array.isArray(sharedBy) &&
      sharedBy.length <= LIMITS.members &&
      sharedBy.every((id) => typeof id === 'string'));
  return isSound ? null : refuseInvalid(`sharedBy must be a list of up to ${LIMITS.members} ids`);
}

function checkLearned({ actionsByKey }: Ruleset, { learned }: NewCharacter): Refusal | null {
  return checkEach(
    'learned',
    learned,
    ['action', 'name', 'params'],
    ({ action: key, name, params }) => {
      const action = actionsByKey.get(key);
      if (!action) return refuseUnknown('action', key, actionsByKey.keys());
      return refuseInvalid(nameProblem('name', name ?? action.name)) ?? checkParams(action, params);
    },
  );
}

const originOf = (ruleset: Ruleset, character: NewCharacter): number | undefined =>
  findOrigin(ruleset, character.class, String(character.origin));

function checkOrigin(ruleset: Ruleset, character: NewCharacter): Refusal | null {
  if (character.origin == null || originOf(ruleset, character) !== undefined) return null;
  const problem = `these rules have no such member at ${quote(String(character.origin))}`;
  return refuseInvalid(`${problem}. Leave out \`origin\` to give it its class's stats and actions`);
}

export function checkCarried(ruleset: Ruleset, character: NewCharacter): Refusal | null {
  const { health, mana, experience, statSeed, pools, set, change } = character;
  const stats = set == null && change == null ? [] : [...ruleset.statIndexes.keys()];
  return (
    refuseInvalid(
      numberProblem('health', health ?? 0, ANY) ??
        numberProblem('mana', mana ?? 0, ANY) ??
        numberProblem('experience', experience ?? 0, ANY) ??
        numberProblem('statSeed', statSeed ?? 0, { whole: true, max: 2 ** 31 - 1 }),
    ) ??
    checkNumbers(
      'pools',
      pools,
      'pool',
      ruleset.pools.map(({ key }) => key),
      ANY,
    ) ??
    checkNumbers('set', set, 'stat', stats, SIGNED) ??
    checkNumbers('change', change, 'stat', stats, SIGNED) ??
    checkSharedBy(character) ??
    checkConditions(ruleset, character) ??
    checkLearned(ruleset, character) ??
    checkOrigin(ruleset, character)
  );
}

function ownStats({ statIndexes }: Ruleset, { stats, set, change }: NewCharacter): OwnStat[] {
  const own = new Map<string, OwnStat>();
  for (const [key, value] of [...Object.entries(stats ?? {}), ...Object.entries(set ?? {})])
    own.set(key, {
      stat: statIndexes.get(key)!,
      value: value === null ? null : value + 0,
      change: 0,
    });
  for (const [key, amount] of Object.entries(change ?? {}))
    own.set(key, { ...own.get(key), stat: statIndexes.get(key)!, change: amount + 0 });
  return [...own.values()];
}

/** Mana has a key of its own, as it has in the rules. */
function poolsOf({ mana, pools }: Pick<NewCharacter, 'mana' | 'pools'>): Numbers {
  return { ...pools, ...(mana != null && { mana }) };
}

function absentSourceOf(
  ruleset: Ruleset,
  source: NonNullable<NewCondition['source']>,
): AbsentSource {
  const inOrder = (labels: readonly Label[], given: Numbers | undefined): number[] => {
    const byKey = new Map(Object.entries(given ?? {}));
    return labels.map(({ key }) => byKey.get(key) ?? 0);
  };
  return {
    class: ruleset.traitsByKey.class.get(source.class)!.index,
    level: source.level,
    stats: inOrder(ruleset.stats, source.stats),
    pools: inOrder(ruleset.pools, poolsOf(source)),
  };
}

/** A checked character, in the engine's terms. */
export function unpack(
  ruleset: Ruleset,
  character: NewCharacter,
): { starts: Partial<Member>; brings: Joining['brings'] } {
  const { health, origin } = character;
  const starts: Partial<Member> = {
    ...(origin != null && { origin: originOf(ruleset, character)! }),
    health: health == null ? null : () => health,
    pools: Object.entries(poolsOf(character)).map(([key, value]) => ({
      pool: ruleset.pools.findIndex((pool) => pool.key === key),
      amount: () => value,
    })),
    sharedBy: character.sharedBy ?? undefined,
    conditions: (character.conditions ?? []).map(({ condition, stacks, duration, source }) => ({
      condition: ruleset.traitsByKey.condition.get(condition)!,
      stacks: stacks ?? 1,
      duration: duration ?? null,
      source: source == null ? undefined : absentSourceOf(ruleset, source),
    })),
  };
  const learned = (character.learned ?? []).map(({ action: key, name, params }) => {
    const action = ruleset.actionsByKey.get(key)!;
    return { action: action.index, name: name ?? action.name, params: paramValues(action, params) };
  });
  const brings = {
    own: ownStats(ruleset, character),
    learned,
    statSeed: character.statSeed ?? undefined,
    experience: character.experience ?? undefined,
  };
  return { starts, brings };
}
