import type { EffectDefinition } from '../format/effects.js';
import { unknownKey } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import { enter, flee, swap } from '../mechanics/roster/field.js';
import { summon } from '../mechanics/roster/summons.js';
import { say } from '../mechanics/speech.js';
import { delay } from '../mechanics/turns/timeline.js';
import { interrupt } from '../mechanics/turns/turns.js';
import { HOOKS } from '../model/hooks.js';
import { quote } from '../text/words.js';
import { compileText } from './texts.js';
import { requireFight, requireTimeline } from './turns.js';
import type { Verb } from './verb.js';

// The verbs of who is on the field, when they act, and what they say.

const userUnlessGiven: Verb['recipient'] = (_effect, _context, _scope, given) => given ?? 'user';

const summoning: Verb = {
  takes: ['level', 'count', 'duration', 'endsWith'],
  // So that a slime may split as it falls.
  reachesFallen: true,
  recipient: () => 'user',
  compile(effect, context, scope) {
    if (effect.to !== undefined && effect.to !== 'user')
      context.at('to').report("a summon joins the user's team. Remove `to`", 'key');
    const origin = context.at('summon').find('class', effect.summon!)!;
    const level = context.at('level').amount(effect.level ?? 'user.level', scope, {});
    const count = context.at('count').amount(effect.count ?? 1, scope, { max: LIMITS.members });
    const turns = context.at('duration').optionalAmount(effect.duration, scope, { min: 1 });
    const endsWithSummoner = effect.endsWith !== undefined;
    if (endsWithSummoner) context.words.needs.hooks |= HOOKS.endsWithSource;
    context.words.summonable.add(origin);
    return (frame) =>
      summon(frame, {
        origin,
        level: level(frame),
        count: count(frame),
        turns: turns && turns(frame),
        endsWithSummoner,
      });
  },
};

const swapping: Verb = {
  recipient: (_effect, _context, scope, given) => given ?? (scope.isForReserve ? 'target' : 'user'),
  compile(_, context, scope, given = 'target') {
    const here = context.at('swap');
    requireFight(here, '`swap`');
    if (given !== 'reserves' && !(given === 'target' && scope.isForReserve))
      here.report(
        'a swap is with a reserve. Give the action `target: reserve`, or add `to: reserves` for the first of them',
        'key',
      );
    return swap;
  },
};

const fleeing: Verb = {
  // So that a team may run as its leader falls.
  reachesFallen: true,
  recipient: userUnlessGiven,
  compile(effect, context) {
    requireFight(context.at('flee'), '`flee`');
    context.words.needs.hooks |= HOOKS.flight;
    return (frame, to) => flee(frame, to, effect.flee === 'team');
  },
};

const entering: Verb = {
  reachesFallen: true,
  recipient: () => 'user',
  compile({ enter: id, to }, context) {
    if (to !== undefined && to !== 'user')
      context.at('to').report('`enter` names who comes on. Remove `to`', 'key');
    context.at('enter').suspectSlip('NOBODY_TO_ENTER', ({ encounters }) => {
      const all = [...encounters.values()];
      const own = all.filter(({ key }) => context.path.startsWith(`encounters.${key}.`));
      const places = own.length > 0 ? own : all;
      if (places.some(({ latecomers }) => latecomers.has(id!))) return null;
      const known = places.flatMap(({ latecomers }) => [...latecomers.keys()]);
      return known.length === 0 || context.words.members.has(id!)
        ? `only a member with \`arrives: later\` can enter. Give that to ${quote(id!)}`
        : unknownKey('latecomer', id!, known);
    });
    return (frame) => enter(frame, id!);
  },
};

const delaying: Verb = {
  compile(effect, context, scope) {
    requireTimeline(context.at('delay'), '`delay`');
    const amount = context.at('delay').amount(effect.delay!, scope);
    return (frame, to) => delay(frame, to, amount(frame));
  },
};

const interrupting: Verb = {
  compile(_, context) {
    const here = context.at('interrupt');
    requireFight(here, '`interrupt`');
    if (context.words.turns === 'timeline')
      here.report('on a timeline no turn belongs to a round. Use `delay`', 'key');
    return interrupt;
  },
};

const saying: Verb = {
  // For last words.
  reachesFallen: true,
  recipient: userUnlessGiven,
  compile(effect, context, scope) {
    const text = compileText({ text: effect.say }, context.at('say'), scope);
    const { path } = context;
    return (frame, to) => say(frame, to, text, path);
  },
};

export const FIELD_VERBS: readonly (readonly [keyof EffectDefinition, Verb])[] = [
  ['summon', summoning],
  ['swap', swapping],
  ['flee', fleeing],
  ['enter', entering],
  ['delay', delaying],
  ['interrupt', interrupting],
  ['say', saying],
];
