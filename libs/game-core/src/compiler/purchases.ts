import type { OptionDefinition, StepDefinition } from '../format/campaigns.js';
import { allEffectsIn, type EffectDefinition } from '../format/effects.js';
import type { Option } from '../model/campaign.js';

// A price buys either what the option gives, or a way past something worse, as a toll does.

const allSteps = (steps: readonly StepDefinition[] = []): StepDefinition[] =>
  steps.flatMap((step) => [step, ...allSteps(step.steps)]);

function mayHarm({ steps }: OptionDefinition): boolean {
  const takes = (amount: unknown): boolean => String(amount).trimStart().startsWith('-');
  const harms = ({ damage, mana, gain, change, give }: EffectDefinition): boolean =>
    damage !== undefined || [mana, ...Object.values({ ...gain, ...change, ...give })].some(takes);
  return allSteps(steps).some(
    ({ fight, leave, end, effects }) =>
      (fight ?? leave) !== undefined || end === 'lost' || allEffectsIn(effects ?? []).some(harms),
  );
}

/** For each option of a choice, what its `purchase` is. */
export function purchasesIn(options: readonly OptionDefinition[]): Option['purchase'][] {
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
