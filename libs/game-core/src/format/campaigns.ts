import * as z from 'zod/mini';
import { requires } from './actions.js';
import { effects } from './effects.js';
import { backdrop, expectation, member } from './encounters.js';
import {
  described,
  flag,
  formula,
  key,
  label,
  oneOf,
  optional,
  reference,
  test,
  text,
} from './values.js';

const optionFields = z.strictObject({
  ...label,
  name: described(text, 'What the player picks.'),
  requires: optional(requires, 'The option is open only when this is true.'),
  spends: optional(z.record(key, formula), "What it takes from the party's shared pools."),
  again: optional(flag, 'Whether the choice is offered again afterwards, without this option.'),
  pick: optional(
    formula,
    'A bot takes the open option for which this is highest. The default is 0.',
  ),
});

const stepFields = z.strictObject({
  id: optional(text, 'Names the step in reports and paths.'),
  text: optional(text, 'The story, shown as the step begins.'),
  if: optional(test, 'The step is passed over unless this is true.'),
  join: optional(z.array(member), 'Adds members to the party.'),
  fight: optional(reference, 'Plays an encounter. Anything but a win loses the campaign.'),
  team: optional(
    reference,
    'With `fight`: the team whose place the party takes. The default is the first.',
  ),
  experience: optional(formula, 'Given to each living member, who is `user`.'),
  effects: optional(effects, 'Run for each member as `user`. One with a `to` runs once.'),
  gear: optional(z.array(reference), "Put in the party's bag."),
  repeat: optional(formula, 'How many times `steps` run. The default is 1.'),
});

export interface OptionDefinition extends z.infer<typeof optionFields> {
  steps?: StepDefinition[];
}

export interface StepDefinition extends z.infer<typeof stepFields> {
  choose?: OptionDefinition[];
  steps?: StepDefinition[];
}

const inner = (description: string): z.ZodMiniOptional<z.ZodMiniType<StepDefinition[]>> =>
  optional(
    z.lazy(() => steps),
    description,
  );

const option = z.extend(optionFields, { steps: inner('What follows when it is taken.') });

const step: z.ZodMiniType<StepDefinition> = z.extend(stepFields, {
  choose: optional(z.array(option), 'The options that the player is offered.'),
  steps: inner('Steps inside this one, which run last.'),
});

const steps: z.ZodMiniType<StepDefinition[]> = z.array(
  step.register(z.globalRegistry, { id: 'step' }),
);

const intent = z.omit(expectation, { team: true });

export const campaign = z.strictObject({
  ...label,
  difficulty: optional(text, 'A word, for display.'),
  backdrop,
  party: described(z.array(member), 'Who sets out.'),
  nextLevel: optional(
    formula,
    'The experience from this `level` to the next. The default is 100 * level.',
  ),
  maxLevel: optional(formula, 'The level that experience stops at. The default is 100.'),
  steps: described(steps, 'The road. Past its last step the campaign is won.'),
  expect: optional(
    oneOf('{ winRate, bot }, or a list of them', [intent, z.array(intent)]),
    'What the designer intends for the party. `turnwright check` tests it.',
  ),
});

export type CampaignDefinition = z.infer<typeof campaign>;
