import { allEffectsIn, type EffectDefinition } from '../format/effects.js';
import { unknownKey } from '../format/problems.js';
import { memberTerm, ROLES, withRoles, type Scope } from '../formulas/scope.js';
import { isUp } from '../mechanics/health/defeat.js';
import { runEffects } from '../mechanics/actions/effects.js';
import { areAllies } from '../mechanics/actions/targets.js';
import { NONE, type CharacterState } from '../state/state.js';
import { quote } from '../text/words.js';
import type { Context } from './context.js';
import type { Effect } from '../model/ruleset.js';
import type { EffectScope, Verb, VerbRunner } from './verb.js';
import { VERBS } from './verbs.js';
import { hasAPlace, hasArrived, isInReserve, isOnField, isPresent } from '../state/presence.js';

type Belongs = (user: CharacterState, other: CharacterState) => boolean;

const GROUPS = new Map<string, Belongs>([
  ['allies', areAllies],
  ['enemies', (user, other) => !areAllies(user, other)],
  ['reserves', areAllies],
]);
const PARTIES = ['target', 'user', 'source'];

type Run = Effect['run'];

/** So that `ended` can give back what a condition lent, to a bearer who has fallen too. */
export const givesBack = (effect: EffectDefinition): boolean =>
  (['set', 'change', 'style', 'gain', 'mana', 'apply', 'give', 'become'] as const).some(
    (verb) => verb in effect,
  );

function checkRecipient(to: string, context: Context, scope: Scope): void {
  const known = [
    ...PARTIES.filter((role) => scope.names.has(role)),
    ...GROUPS.keys(),
    ...context.words.members,
  ];
  if (known.includes(to)) return;
  context.report(
    PARTIES.includes(to)
      ? `${scope.place} has no ${to}. Choose from: ${known.join(', ')}`
      : unknownKey('recipient', to, known),
  );
}

function toGroup(
  belongs: Belongs,
  isFound: typeof isThere,
  fallen: boolean,
  runVerb: VerbRunner,
  path: string,
): Run {
  return (frame) => {
    const { scene, user } = frame;
    scene.countWork(scene.state.characters.length, path);
    // Those who are summoned meanwhile are no part of the group.
    const { characters } = scene.state;
    for (let i = 0, { length } = characters; i < length; i++) {
      const other = characters[i]!;
      if (
        !other.bystander &&
        isFound(other) &&
        belongs(user, other) &&
        (fallen || isUp(scene, other))
      )
        runVerb(frame, other);
    }
  };
}

const isAnywhere = (): boolean => true;
const isThere = (one: CharacterState): boolean => one.index > NONE && isOnField(one);

/** Where a recipient must be. The user reaches itself anywhere, and `ended` gives back to those who have left. */
function whereabouts(to: string, effect: EffectDefinition, scope: EffectScope): typeof isThere {
  if (to === 'user') return isAnywhere;
  if (to === 'target' && scope.isForReserve) return isPresent;
  if (!scope.isEnded || !allEffectsIn([effect]).some(givesBack)) return isThere;
  // Of a group, the reserves were lent nothing.
  return to === 'target' || GROUPS.has(to)
    ? hasAPlace
    : (one) => one.index > NONE && hasArrived(one);
}

function toOne(to: string, isFound: typeof isThere, fallen: boolean, runVerb: VerbRunner): Run {
  const who = (PARTIES.includes(to) ? ROLES[to as 'user'] : memberTerm(to)).run;
  return (frame) => {
    const recipient = who(frame);
    if (isFound(recipient) && (fallen || isUp(frame.scene, recipient))) runVerb(frame, recipient);
  };
}

/** The effect's one verb. Null is a branch, and undefined follows a mistake. */
function findVerb(effect: EffectDefinition, context: Context): Verb | null | undefined {
  const keys = Object.keys(effect) as (keyof EffectDefinition)[];
  const [verb, second] = keys.filter((key) => VERBS.has(key) || key === 'then');
  if (verb === undefined) {
    context.reportUnlessBlamed(
      `an effect needs a verb: ${[...VERBS.keys()].join(', ')}, or if and then`,
    );
    return undefined;
  }
  if (second)
    context
      .at(second)
      .report(`an effect has one verb. Start a new list item for ${quote(second)}`, 'key');
  const allowed = [
    'if',
    'to',
    verb,
    ...(verb === 'then' ? ['else'] : (VERBS.get(verb)!.takes ?? [])),
  ];
  for (const key of second ? [] : keys.filter((given) => !allowed.includes(given))) {
    context
      .at(key)
      .report(
        `${quote(key)} does not go with ${quote(verb)}, which takes: ${allowed.filter((other) => other !== verb).join(', ')}`,
        'key',
      );
  }
  if (verb === 'then' && effect.if === undefined)
    context.reportUnlessBlamed('`then` needs an `if`');
  return VERBS.get(verb) ?? null;
}

/** A branch passes the fallen on only when a verb inside it is for them. */
export function reachesFallen(effect: EffectDefinition, scope: EffectScope): boolean {
  const keys = Object.keys(effect) as (keyof EffectDefinition)[];
  return (
    keys.some((key) => VERBS.get(key)?.reachesFallen) ||
    scope.alsoForFallen?.(effect) ||
    [...(effect.then ?? []), ...(effect.else ?? [])].some((inner) => reachesFallen(inner, scope))
  );
}

export function compileEffect(
  effect: EffectDefinition,
  context: Context,
  outer: EffectScope,
  fallback: string,
  inherited?: string,
): Effect {
  const { path } = context;
  const given = effect.to ?? inherited;
  if (effect.to !== undefined) checkRecipient(effect.to, context.at('to'), outer);
  const verb = findVerb(effect, context);
  const to = verb?.recipient?.(effect, context, outer, given) ?? given ?? fallback;
  // A member may have the id `reserves`, and is then meant.
  const group = to === 'reserves' && context.words.members.has(to) ? undefined : GROUPS.get(to);
  // Where there is no target, an effect on a group makes each of them the target in turn.
  const forEach = group !== undefined && !outer.names.has('target');
  if (forEach) context.spend(outer.names.size);
  const scope: EffectScope = forEach
    ? { ...withRoles(outer, 'target'), isForReserve: to === 'reserves' }
    : outer;
  const each = forEach ? 'target' : to;
  const when = context.at('if').optionalTest(effect.if, scope);
  const then = compileEffects(effect.then, context.at('then'), scope, fallback, given && each);
  const otherwise = compileEffects(effect.else, context.at('else'), scope, fallback, given && each);
  const fallen = reachesFallen(effect, outer);
  const isFound = group && to === 'reserves' ? isInReserve : whereabouts(to, effect, outer);
  const runVerb = verb?.compile(effect, context, scope, given);
  // Bound and not wrapped, which saves stack for triggers that nest.
  const run: Run = !runVerb
    ? runEffects.bind(null, then)
    : group && !forEach
      ? toGroup(group, isFound, fallen, runVerb, path)
      : toOne(each, whereabouts(each, effect, scope), fallen, runVerb);
  const onTarget = runVerb && each === 'target' && !fallen && !scope.isForReserve ? runVerb : null;
  const compiled = { path, when, otherwise, onTarget, run };
  if (!forEach) return compiled;
  const asTarget: VerbRunner = (frame, target) => {
    frame.target = target;
    runEffects([compiled], frame);
  };
  return {
    path,
    when: null,
    otherwise: [],
    onTarget: null,
    run: toGroup(group, isFound, fallen, asTarget, path),
  };
}

/** `to` is who an effect reaches when neither it nor the branch that it is `inherited` from says. */
export function compileEffects(
  effects: readonly EffectDefinition[] | undefined,
  context: Context,
  scope: EffectScope,
  to: string,
  inherited?: string,
): Effect[] {
  return (effects ?? []).map((effect, i) =>
    compileEffect(effect, context.at(i), scope, to, inherited),
  );
}
