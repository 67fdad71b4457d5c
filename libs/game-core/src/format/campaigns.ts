import * as z from 'zod';
import { requires } from './actions.js';
import { effects } from './effects.js';
import { backdrop, expectation, member } from './encounters.js';
import { flag, formula, key, label, oneOf, reference, test, text } from './values.js';

const optionFields = z.strictObject({
  ...label,
  name: text.describe('What the player picks.'),
  requires: requires.optional().describe('The option is open only when this is true.'),
  spends: z
    .record(key, formula)
    .optional()
    .describe("What it takes from the party's shared pools."),
  again: flag
    .optional()
    .describe('Whether the choice is offered again afterwards, without this option.'),
  pick: formula
    .optional()
    .describe('A bot takes the open option for which this is highest. The default is 0.'),
});

const stepFields = z.strictObject({
  id: text.optional().describe('Names the step in reports and paths.'),
  text: text.optional().describe('The story, shown as the step begins.'),
  if: test.optional().describe('The step is passed over unless this is true.'),
  join: z.array(member).optional().describe('Adds members to the party.'),
  fight: reference
    .optional()
    .describe('Plays an encounter. Anything but a win loses the campaign.'),
  team: reference
    .optional()
    .describe('With `fight`: the team whose place the party takes. The default is the first.'),
  experience: formula.optional().describe('Given to each living member, who is `user`.'),
  effects: effects.optional().describe('Run for each member as `user`. One with a `to` runs once.'),
  gear: z.array(reference).optional().describe("Put in the party's bag."),
  repeat: formula.optional().describe('How many times `steps` run. The default is 1.'),
});

export interface OptionDefinition extends z.infer<typeof optionFields> {
  steps?: StepDefinition[];
}

export interface StepDefinition extends z.infer<typeof stepFields> {
  choose?: OptionDefinition[];
  steps?: StepDefinition[];
}

const inner = (description: string): z.ZodOptional<z.ZodType<StepDefinition[]>> =>
  z
    .lazy(() => steps)
    .optional()
    .describe(description);

const option = optionFields.extend({ steps: inner('What follows when it is taken.') });

const step: z.ZodType<StepDefinition> = stepFields.extend({
  choose: z.array(option).optional().describe('The options that the player is offered.'),
  steps: inner('Steps inside this one, which run last.'),
});

const steps: z.ZodType<StepDefinition[]> = z.array(step.meta({ id: 'step' }));

const intent = expectation.omit({ team: true });

export const campaign = z.strictObject({
  ...label,
  difficulty: text.optional().describe('A word, for display.'),
  backdrop,
  party: z.array(member).describe('Who sets out.'),
  nextLevel: formula
    .optional()
    .describe('The experience from this `level` to the next. The default is 100 * level.'),
  maxLevel: formula.optional().describe('The level that experience stops at. The default is 100.'),
  steps: steps.describe('The road. Past its last step the campaign is won.'),
  expect: oneOf('{ winRate, bot }, or a list of them', [intent, z.array(intent)])
    .optional()
    .describe('What the designer intends for the party. `turnwright check` tests it.'),
});

export type CampaignDefinition = z.infer<typeof campaign>;
