import type { EffectDefinition } from '../format/effects.js';
import type { EncounterDefinition } from '../format/encounters.js';
import { unknownKey } from '../format/problems.js';
import { scopeOf } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import { runEffects } from '../mechanics/actions/effects.js';
import { affect } from '../mechanics/actions/party-effects.js';
import { ALL_CHOSEN } from '../mechanics/turns/happenings.js';
import { HOOKS } from '../model/hooks.js';
import type { Effect, Happening, Pool } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import { isAlive, isCombatant, isOnField } from '../state/presence.js';
import { digestOf } from '../state/random.js';
import type { CharacterState } from '../state/state.js';
import type { Context } from './context.js';
import { compileEffect } from './effects.js';
import { compilePartyEffect } from './step-effects.js';
import { MOMENTS } from './traits.js';
import { requireFight } from './turns.js';
import { VERBS } from './verbs.js';

// An encounter's `events`. Each effect runs as a step's does, for the member or the team that its `to` names.

const EVENT = scopeOf('an event', []);

/** These need no `to`. */
const FOR_THE_GAME: readonly string[] = ['say', 'enter', 'remember'];

/** These take the key of something that is no member, but may be spelt like one. */
const NAMES_OF_THINGS: readonly string[] = ['summon', 'become', 'use', 'apply', 'remove', 'type'];

interface Surroundings {
  readonly teams: readonly string[];
  readonly pools: readonly Pool[];
}

function recipientsOf(
  to: string,
  context: Context,
  teams: readonly string[],
): (scene: Scene) => CharacterState[] {
  const { members } = context.words;
  if (members.has(to))
    return ({ state }) => state.characters.filter((one) => one.id === to && isOnField(one));
  if (!teams.includes(to)) context.report(unknownKey('member or team', to, [...members, ...teams]));
  return ({ state }) =>
    state.characters.filter(
      (one) => state.teams[one.team] === to && isOnField(one) && isCombatant(one),
    );
}

function compileOne(effect: EffectDefinition, context: Context, around: Surroundings): Effect {
  const { path } = context;
  const { to, ...rest } = effect;
  if (to !== undefined) {
    const recipients = recipientsOf(to, context.at('to'), around.teams);
    const each = compilePartyEffect(rest, context, around.pools, "an event's effect");
    // One member may have last words, but a team's fallen do not speak or summon for it.
    const needsLife = !context.words.members.has(to) && (rest.say !== undefined || !!rest.summon);
    const run: Effect['run'] = ({ scene }) =>
      affect(scene, needsLife ? recipients(scene).filter(isAlive) : recipients(scene), each);
    return { path, when: null, otherwise: [], onTarget: null, run };
  }
  if (!effect.then) {
    const verb = [...VERBS.keys()].find((key) => key in effect);
    if (verb && !FOR_THE_GAME.includes(verb)) {
      const mend = `Add \`to\`, with a member's id or a team: ${around.teams.join(', ')}`;
      context.at(verb).report(`an event has no user or target. ${mend}`, 'key');
    }
    return compileEffect(effect, context, EVENT, 'user');
  }
  const branch = (key: 'then' | 'else'): Effect[] =>
    (effect[key] ?? []).map((inner, i) => compileOne(inner, context.at(key, i), around));
  const { when } = compileEffect({ ...effect, then: [], else: [] }, context, EVENT, 'user');
  const then = branch('then');
  const run: Effect['run'] = (frame) => runEffects(then, frame);
  return { path, when, otherwise: branch('else'), onTarget: null, run };
}

/** A `say` names a member only between braces. */
function membersNamedIn(event: object, { words }: Context): string[] {
  const text = JSON.stringify(event, (key, value: unknown) =>
    key === 'say'
      ? String(value).match(/{{[^]*?}}/g)
      : NAMES_OF_THINGS.includes(key)
        ? undefined
        : value,
  );
  return (text.match(/[\p{L}\p{M}\p{N}_]+(?!["']:)/gu) ?? []).filter((word) =>
    words.members.has(word),
  );
}

export function compileHappenings(
  { events = [], teams }: EncounterDefinition,
  context: Context,
  pools: readonly Pool[],
): Happening[] {
  if (events.length === 0) return [];
  requireFight(context, 'an event');
  if (events.length > LIMITS.events)
    context.report(`an encounter may have ${LIMITS.events} events. Merge some`, 'key');
  context.words.needs.hooks |= HOOKS.events;
  const around = { teams: Object.keys(teams), pools };
  const alike = new Map<string, number>();
  return events.slice(0, LIMITS.events).map((event, i) => {
    const here = context.at(i);
    if (event.at === 'allChosen' && context.words.turns !== 'first')
      here.at('at').report('`allChosen` needs `turns: { choose: first }`. Use `roundStart`');
    const kind = `${digestOf(event.effects)} ${digestOf([event.at, event.if])}`;
    if (event.once) alike.set(kind, (alike.get(kind) ?? 0) + 1);
    return {
      path: here.path,
      at: event.at === 'allChosen' ? ALL_CHOSEN : MOMENTS[event.at],
      members: membersNamedIn(event, context),
      when: here.at('if').optionalTest(event.if, EVENT),
      once: event.once ? `${kind} ${alike.get(kind)}` : null,
      isEachRound: event.once === 'eachRound',
      effects: event.effects.map((effect, j) => compileOne(effect, here.at('effects', j), around)),
    };
  });
}
