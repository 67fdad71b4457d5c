import type { EffectDefinition } from '../format/effects.js';
import { namesIn } from '../formulas/parse.js';
import type { Scope } from '../formulas/scope.js';
import { applyCondition, removeStacks } from '../mechanics/conditions.js';
import { dealDamage } from '../mechanics/damage.js';
import type { Frame } from '../model/frame.js';
import { heal, revive } from '../mechanics/healing.js';
import { changeMana } from '../mechanics/mana.js';
import { editStats } from '../mechanics/stats.js';
import { switchStyle } from '../mechanics/traits.js';
import type { CharacterState } from '../state/state.js';
import { entriesOf, type Context } from './context.js';
import { findDamageType, warnIfUnread } from './damage.js';

/** What a verb does to one recipient. */
export type VerbRunner = (frame: Frame, recipient: CharacterState) => void;

export interface Verb {
  /** The other keys that it takes. */
  readonly takes?: readonly (keyof EffectDefinition)[];
  readonly reachesFallen?: true;
  readonly compile: (effect: EffectDefinition, context: Context, scope: Scope) => VerbRunner;
}

function amountVerb(
  key: 'heal' | 'mana' | 'revive',
  act: (frame: Frame, to: CharacterState, amount: number) => void,
): Verb {
  return {
    compile(effect, context, scope) {
      const amount = context.at(key).amount(effect[key]!, scope);
      return (frame, to) => act(frame, to, amount(frame));
    },
  };
}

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

const damage: Verb = {
  takes: ['type', 'critical', 'from'],
  compile(effect, context, scope) {
    const amount = context.at('damage').amount(effect.damage!, scope);
    const type = findDamageType(effect.type, context);
    const critical = context.at('critical').optionalTest(effect.critical, scope);
    // A `let` that the amount reads too has done its work there, and marks the hit for players.
    const isHandled = namesIn(effect.damage).includes(String(effect.critical));
    if (critical && effect.critical !== false && !isHandled)
      warnIfUnread('critical', type, context.at('critical'));
    const fromSource = effect.from === 'source';
    if (fromSource && !scope.names.has('source'))
      context.at('from').report('only a condition has a source. Remove `from`');
    return (frame, to) => {
      const dealer = fromSource ? frame.source : frame.user;
      dealDamage(
        frame,
        dealer,
        to,
        amount(frame),
        frame.scene.ruleset.damageTypes[type]!,
        critical !== null && critical(frame),
      );
    };
  },
};

const apply: Verb = {
  takes: ['stacks', 'duration'],
  compile(effect, context, scope) {
    const condition = context.at('apply').find('condition', effect.apply!)!;
    const stacks = context.at('stacks').amount(effect.stacks ?? 1, scope, {});
    const duration = context.at('duration').optionalAmount(effect.duration, scope, {});
    return (frame, to) =>
      applyCondition(
        frame,
        to,
        frame.scene.ruleset.traits[condition]!,
        stacks(frame),
        duration && duration(frame),
      );
  },
};

const remove: Verb = {
  takes: ['stacks'],
  compile(effect, context, scope) {
    const condition = context.at('remove').find('condition', effect.remove!)!;
    const stacks = context.at('stacks').optionalAmount(effect.stacks, scope, {});
    return (frame, to) =>
      removeStacks(
        frame,
        to,
        frame.scene.ruleset.traits[condition]!,
        stacks ? stacks(frame) : Infinity,
      );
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
  ['heal', amountVerb('heal', heal)],
  ['mana', amountVerb('mana', changeMana)],
  ['revive', { ...amountVerb('revive', revive), reachesFallen: true }],
  ['apply', apply],
  ['remove', remove],
  ['style', style],
  ['set', statVerb('set')],
  ['change', statVerb('change')],
]);
