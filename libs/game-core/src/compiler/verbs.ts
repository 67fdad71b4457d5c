import type { EffectDefinition } from '../format/effects.js';
import { namesIn } from '../formulas/parse.js';
import { type Scope, MOMENT } from '../formulas/scope.js';
import { changePool, gain } from '../mechanics/pools/pools.js';
import { useAtOnce } from '../mechanics/actions/use.js';
import { compilePoolAmounts } from './pools.js';
import { findConditions } from './tags.js';
import { applyCondition, removeConditions } from '../mechanics/traits/conditions.js';
import { dealDamage } from '../mechanics/health/damage.js';
import { typeDealt } from '../mechanics/health/resistance.js';
import { heal, revive } from '../mechanics/health/healing.js';
import { editStats } from '../mechanics/stats/stats.js';
import { switchStyle } from '../mechanics/traits/traits.js';
import { MANA } from '../state/state.js';
import { entriesOf, type Context } from './context.js';
import { findDamageType, requireStepFor } from './damage.js';
import { remember } from '../mechanics/variables.js';
import { compileVariableEdits } from './variables.js';
import { compileWareAmounts } from './items.js';
import { give } from '../mechanics/bags/giving.js';
import { gainRank } from '../mechanics/traits/talents.js';
import { become } from '../mechanics/traits/becoming.js';
import { catches } from '../mechanics/traits/catching.js';
import { FIELD_VERBS } from './field-verbs.js';
import type { Verb } from './verb.js';

const reviving: Verb = {
  reachesFallen: true,
  compile(effect, context, scope) {
    const amount = context.at('revive').amount(effect.revive!, scope);
    return (frame, to) => revive(frame, to, amount(frame));
  },
};

function statVerb(key: 'set' | 'change'): Verb {
  return {
    compile(effect, context, scope) {
      const edits = entriesOf(effect[key]).map(([stat, formula]) => ({
        stat: context.at(key, stat).find('stat', stat, 'key')!,
        amount: context.at(key, stat).amount(formula, scope),
      }));
      return (frame, to) =>
        editStats(
          frame,
          to,
          edits.map(({ stat, amount }) => ({ stat, amount: amount(frame) })),
          key,
        );
    },
  };
}

function isFromSource({ from }: EffectDefinition, context: Context, scope: Scope): boolean {
  if (from === 'source' && !scope.names.has('source'))
    context.at('from').report('only a condition has a source. Remove `from`');
  return from === 'source';
}

const healing: Verb = {
  takes: ['from'],
  compile(effect, context, scope) {
    const amount = context.at('heal').amount(effect.heal!, scope);
    const fromSource = isFromSource(effect, context, scope);
    return (frame, to) => heal(frame, fromSource ? frame.source : frame.user, to, amount(frame));
  },
};

const damage: Verb = {
  takes: ['type', 'critical', 'from'],
  compile(effect, context, scope) {
    const amount = context.at('damage').amount(effect.damage!, scope);
    const type = findDamageType(effect.type, context);
    const critical = context.at('critical').optionalTest(effect.critical, scope);
    // A `let` that the amount reads too has done its work there, and marks the hit for players.
    const isHandled = namesIn(effect.damage).includes(String(effect.critical));
    if (critical && effect.critical !== false && !isHandled)
      requireStepFor('critical', type, context.at('critical'));
    const fromSource = isFromSource(effect, context, scope);
    const mayBeOwn = effect.type === undefined && context.words.anyoneDeals;
    return (frame, to) => {
      const dealer = fromSource ? frame.source : frame.user;
      const own = mayBeOwn && frame.trait === null ? typeDealt(frame, dealer, to) : undefined;
      dealDamage(
        frame,
        dealer,
        to,
        amount(frame),
        own ?? frame.scene.ruleset.damageTypes[type]!,
        critical !== null && critical(frame),
      );
    };
  },
};

const apply: Verb = {
  takes: ['stacks', 'duration', 'chance'],
  compile(effect, context, scope) {
    const condition = context.at('apply').find('condition', effect.apply!)!;
    const stacks = context.at('stacks').amount(effect.stacks ?? 1, scope, {});
    const duration = context.at('duration').optionalAmount(effect.duration, scope, {});
    const chance = context.at('chance').optionalAmount(effect.chance, scope, {});
    return (frame, to) => {
      const trait = frame.scene.ruleset.traits[condition]!;
      if (!chance || catches(frame, to, trait, chance(frame)))
        applyCondition(frame, to, trait, stacks(frame), duration && duration(frame));
    };
  },
};

const remove: Verb = {
  takes: ['stacks'],
  compile(effect, context, scope) {
    const conditions = new Set(findConditions(effect.remove!, context.at('remove')));
    const stacks = context.at('stacks').optionalAmount(effect.stacks, scope, {});
    return (frame, to) =>
      removeConditions(frame, to, conditions, stacks ? stacks(frame) : Infinity);
  },
};

const gaining: Verb = {
  compile(effect, context, scope) {
    const gains = compilePoolAmounts(effect.gain, context.at('gain'), scope);
    return (frame, to) => gain(frame, to, gains);
  },
};

const gainingMana: Verb = {
  compile(effect, context, scope) {
    const amount = context.at('mana').amount(effect.mana!, scope);
    return (frame, to) => changePool(frame, to, MANA, amount(frame));
  },
};

const giving: Verb = {
  compile(effect, context, scope) {
    const gifts = compileWareAmounts(effect.give, context.at('give'), scope);
    return (frame, to) => give(frame, to, gifts);
  },
};

const granting: Verb = {
  compile(effect, context) {
    const talent = context.at('grant').find('talent', effect.grant!)!;
    return (frame, to) => gainRank(frame.scene, to, frame.scene.ruleset.traits[talent]!, frame);
  },
};

const becoming: Verb = {
  takes: ['keeps'],
  compile(effect, context) {
    const kind = context.at('become').find('class', effect.become!)!;
    context.words.summonable.add(kind);
    return (frame, to) =>
      become(frame, to, frame.scene.ruleset.traits[kind]!, effect.keeps === 'health');
  },
};

const remembering: Verb = {
  reachesFallen: true,
  recipient: () => 'user',
  compile(effect, context, scope) {
    if (effect.to !== undefined && effect.to !== 'user')
      context.at('to').report('a variable belongs to the game. Remove `to`', 'key');
    const edits = compileVariableEdits(effect.remember, context.at('remember'), scope);
    return (frame) => remember(frame, edits);
  },
};

const using: Verb = {
  // The action may be for the fallen, and sees to that itself.
  reachesFallen: true,
  recipient({ use }, { words }, scope, given) {
    const isAimed = words.aimed[words.indexes.action.get(use!) ?? -1];
    return isAimed ? (given ?? (scope.names.has('target') ? 'target' : 'user')) : 'user';
  },
  compile(effect, context, scope, given) {
    const action = context.at('use').find('action', effect.use!)!;
    const hasTarget = given !== undefined || scope.names.has('target');
    const { path } = context;
    // The other action may.
    scope.used?.add(MOMENT);
    return (frame, to) =>
      useAtOnce(frame, frame.scene.ruleset.actions[action]!, hasTarget ? to : null, path);
  },
};

const style: Verb = {
  compile(effect, context) {
    const index = context.at('style').find('style', effect.style!)!;
    return (frame, to) => switchStyle(frame, to, frame.scene.ruleset.traits[index]!);
  },
};

export const VERBS = new Map<keyof EffectDefinition, Verb>([
  ['damage', damage],
  ['heal', healing],
  ['mana', gainingMana],
  ['revive', reviving],
  ['apply', apply],
  ['remove', remove],
  ['style', style],
  ['gain', gaining],
  ['use', using],
  ['give', giving],
  ['grant', granting],
  ['become', becoming],
  ['remember', remembering],
  ['set', statVerb('set')],
  ['change', statVerb('change')],
  ...FIELD_VERBS,
]);
