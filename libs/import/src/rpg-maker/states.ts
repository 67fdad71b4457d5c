import type { Action, Condition, Effect } from '../definition.js';
import { ATTACK, DEATH, PARAMS, RESTRICTION } from './codes.js';
import { OWN } from './keys.js';
import type { Row } from './project.js';
import { allOf, labelOf, percent } from './text.js';
import { translateTraits } from './traits.js';
import type { Note, Translation } from './translation.js';

type State = Row<'States'>;

const REMOVAL = { never: 0, actionEnd: 1 };

/** What all the states of a project have in common. */
export interface Restrictions {
  /** The keys of the states that restrict, by how far. Of several, the furthest counts. */
  readonly byLevel: readonly (readonly [key: string, level: number])[];
  readonly anyNeedsFreedom: boolean;
}

export function restrictionsOf(t: Translation): Restrictions {
  const states = [...t.project.States.values()].filter(({ id }) => id !== DEATH);
  return {
    byLevel: states
      .filter(({ restriction }) => restriction > 0)
      .map(({ id, restriction }) => [t.keys.of('States', id)!, restriction]),
    anyNeedsFreedom: states.some(({ removeByRestriction }) => removeByRestriction),
  };
}

/** One that ends with an action lasts through the bearer's next, which is in one round more. */
function clockOf(t: Translation, { autoRemovalTiming, minTurns, maxTurns }: State): Condition {
  if (autoRemovalTiming === REMOVAL.never) return {};
  const endsWithTurn = autoRemovalTiming === REMOVAL.actionEnd && !t.isTimeline;
  const [low, high] = [minTurns, Math.max(minTurns, maxTurns)].map((turns) =>
    Math.max(1, Math.floor(turns) + Number(endsWithTurn)),
  );
  return {
    duration: low === high ? low : `between(${low}, ${high})`,
    clock: t.isTimeline ? undefined : 'round',
    endsWith: endsWithTurn ? 'turn' : undefined,
    again: low === high ? undefined : 'anew',
  };
}

/** The confused choose nothing, and attack as their turn begins. */
function confusedAttack(
  t: Translation,
  { id, restriction }: State,
  { byLevel }: Restrictions,
): Effect[] {
  const attack = t.keys.of('Skills', ATTACK);
  if (!attack || restriction === 0 || restriction >= RESTRICTION.cannotMove) return [];
  const key = t.keys.of('States', id)!;
  const stronger = byLevel.filter(
    ([other, level]) =>
      level < RESTRICTION.cannotMove &&
      (level > restriction || (level === restriction && other < key)),
  );
  const words = [
    ...(byLevel.some(([, level]) => level >= RESTRICTION.cannotMove) ? [OWN.helpless] : []),
    ...stronger.slice(0, 20).map(([other]) => other),
  ];
  const [onEnemy, onAlly] = [{ use: attack }, { use: OWN.attackAlly }];
  const isFree = allOf(...words.map((word) => `not has(user, '${word}')`));
  if (restriction !== RESTRICTION.attackAnyone)
    return [{ if: isFree, ...(restriction === RESTRICTION.attackEnemy ? onEnemy : onAlly) }];
  const either = { if: 'chance(50%)', then: [onEnemy], else: [onAlly] };
  return [isFree ? { if: isFree, then: [either] } : either];
}

/** The action by which the confused turn on their own side, if any state has them do so. */
export function confusedActions(t: Translation, { byLevel }: Restrictions): Record<string, Action> {
  const use = t.keys.of('Skills', ATTACK);
  if (
    !use ||
    !byLevel.some(
      ([, level]) => level === RESTRICTION.attackAnyone || level === RESTRICTION.attackAlly,
    )
  )
    return {};
  return {
    [OWN.attackAlly]: { name: 'Confusion', target: 'ally', area: 'random', effects: [{ use }] },
  };
}

export function translateState(
  t: Translation,
  state: State,
  key: string,
  restrictions: Restrictions,
  note: Note,
): Condition {
  const label = labelOf(t.project, key, state.name);
  if (state.id === DEATH)
    return {
      ...label,
      triggers: { applied: [{ damage: 'user.health', type: OWN.direct, from: 'source' }] },
    };
  const { restriction, removeByRestriction, removeByDamage, chanceByDamage } = state;
  const { triggers, ...traits } = translateTraits(t, state.traits, note);
  const restricts = restriction > 0;
  if (restricts && restriction < RESTRICTION.cannotMove)
    note(
      'its forced attack is not countered, and one who is freed before its turn does not attack',
    );
  const immune = [
    ...traits.immune,
    ...(restricts && restrictions.anyNeedsFreedom ? [OWN.needsFreedom] : []),
  ];
  const tags = [
    t.clearsStates && OWN.state,
    removeByRestriction && OWN.needsFreedom,
    restriction >= RESTRICTION.cannotMove && OWN.helpless,
  ];
  const shaken = allOf(
    `not is('${OWN.direct}')`,
    chanceByDamage < 100 && `chance(${percent(chanceByDamage / 100)})`,
  );
  return {
    ...label,
    ...clockOf(t, state),
    skipsTurn: restricts || undefined,
    lasts: !state.removeAtBattleEnd || undefined,
    ...traits,
    tags: [...traits.tags, ...tags.flatMap((tag) => tag || [])],
    immune,
    triggers: {
      ...triggers,
      applied: [
        ...(restricts && !t.isTimeline ? [{ interrupt: true as const }] : []),
        ...immune
          .filter((word) => word !== t.keys.of('States', DEATH))
          .map((remove) => ({ remove })),
      ],
      turnStart: confusedAttack(t, state, restrictions),
      damaged: removeByDamage ? [{ if: shaken, remove: key }] : [],
    },
  };
}

/** Each step is a quarter. A buff and a debuff cancel each other, step by step. */
export function buffsOf(t: Translation, names: readonly string[]): Record<string, Condition> {
  const buffs = PARAMS.flatMap((stat, param) =>
    [true, false].flatMap((isUp): [string, Condition][] => {
      const [key, opposite] = [t.buff(param, isUp), t.buff(param, !isUp)];
      if (!key) return [];
      const cancelling = [
        {
          if: `has(user, '${opposite}')`,
          then: [{ remove: opposite, stacks: 1 }, { remove: key }],
        },
      ];
      const buff: Condition = {
        name: `${names[param] || stat} ${isUp ? '↑' : '↓'}`,
        maxStacks: 2,
        ...(!t.isTimeline && { clock: 'round', endsWith: 'turn' }),
        multiply: { [stat]: `1 ${isUp ? '+' : '-'} 25% * stacks(user, '${key}')` },
        triggers: { applied: opposite ? cancelling : [] },
      };
      return [[key, buff]];
    }),
  );
  return Object.fromEntries(buffs);
}
