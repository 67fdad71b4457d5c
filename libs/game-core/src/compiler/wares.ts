import type { OptionDefinition, StepDefinition } from '../format/campaigns.js';
import type { EffectDefinition } from '../format/effects.js';
import type { Option } from '../model/campaign.js';

// A price buys either what the option gives, or a way past something worse, as a toll does.

const allSteps = (steps: readonly StepDefinition[] = []): StepDefinition[] =>
  steps.flatMap((step) => [step, ...allSteps(step.steps)]);

const allEffects = (effects: readonly EffectDefinition[] = []): EffectDefinition[] =>
  effects.flatMap((effect) => [effect, ...allEffects(effect.then), ...allEffects(effect.else)]);

function mayHarm({ steps }: OptionDefinition): boolean {
  const takes = (amount: unknown): boolean => String(amount).trimStart().startsWith('-');
  const harms = ({ damage, mana, gain, change }: EffectDefinition): boolean =>
    damage !== undefined || [mana, ...Object.values({ ...gain, ...change })].some(takes);
  return allSteps(steps).some(
    ({ fight, end, effects }) =>
      fight !== undefined || end === 'lost' || allEffects(effects).some(harms),
  );
}

/** For each option of a choice, what its `ware` is. */
export function waresIn(options: readonly OptionDefinition[]): Option['ware'][] {
  const waysOut = options.filter(({ again }) => !again);
  const safeWays = waysOut.filter((way) => !mayHarm(way));
  return options.map((option) => {
    const steps = allSteps(option.steps);
    const gives = steps.some(
      ({ effects, join, experience, remember }) =>
        (effects ?? join ?? experience ?? remember) !== undefined,
    );
    const leadsOn = steps.some(
      ({ fight, choose, gear, shop, goto, end }) =>
        (fight ?? choose ?? gear ?? shop ?? goto ?? end) !== undefined,
    );
    const isToll = !option.again && waysOut.length > 1 && safeWays.every((way) => way === option);
    if (!option.spends || !gives || leadsOn || isToll) return null;
    return /\bif\b/.test(
      JSON.stringify(steps, (key, value: unknown) => (key === 'text' ? undefined : value)),
    )
      ? 'conditional'
      : 'sure';
  });
}
