import * as z from 'zod/mini';
import { bag, requires } from './actions.js';
import { effects } from './effects.js';
import { backdrop, expectation, member, scenery } from './encounters.js';
import {
  described,
  flag,
  formula,
  key,
  label,
  numberOrTest,
  oneOf,
  optional,
  reference,
  test,
  text,
  prose,
  imagePath,
  music,
} from './values.js';

const optionFields = z.strictObject({
  ...label,
  name: described(prose, 'What the player picks.'),
  requires: optional(requires, 'The option is open only when this is true.'),
  spends: optional(z.record(key, formula), "What it takes from the party's shared pools."),
  again: optional(flag, 'Whether the choice is offered again afterwards, without this option.'),
  pick: optional(
    formula,
    'A bot takes the open option for which this is highest. The default is 0.',
  ),
});

const ware = z.strictObject({
  ware: described(reference, 'An item or a piece of gear.'),
  price: optional(formula, 'In place of its own.'),
  stock: optional(formula, 'How many this shop has, over all visits. The default is no limit.'),
  pick: optional(formula, 'A bot buys the ware for which this is highest, while it is above 0.'),
});

const shop = z.strictObject({
  sells: described(
    z.array(oneOf("a ware's key, or { ware, price, stock, pick }", [reference, ware])),
    'Its wares.',
  ),
  pays: optional(
    formula,
    'The share of a price that it gives for what is in the bag. The default is 50%.',
  ),
});

const stepFields = z.strictObject({
  id: optional(text, 'Names the step for `goto`, patches, reports and paths.'),
  name: optional(prose, 'The title of its stop, its text or its ending.'),
  text: optional(
    prose,
    "The story, shown as the step begins. {{ … }} holds a formula or a member's id.",
  ),
  speaker: optional(prose, "Who says the `text`: a member's id, a key of `speakers`, or a name."),
  image: optional(
    imagePath,
    'The path of a picture: the scenery of its stop, or else one beside its `text`.',
  ),
  music,
  backdrop,
  if: optional(test, 'The step is passed over unless this is true.'),
  join: optional(z.array(member), 'Adds members to the party.'),
  leave: optional(z.array(text), 'The ids of members who leave the party.'),
  fight: optional(
    reference,
    'Plays an encounter. Without `ifLost`, anything but a win loses the campaign.',
  ),
  team: optional(
    reference,
    'With `fight`: the team whose place the party takes. The default is the first.',
  ),
  experience: optional(formula, 'Given to each living member, who is `user`.'),
  effects: optional(effects, 'Run for each member as `user`. One with a `to` runs once.'),
  gear: optional(z.array(reference), "Put in the party's bag."),
  remember: optional(z.record(key, numberOrTest), "Sets the story's variables."),
  shop: optional(shop, 'A stop at which the party buys and sells.'),
  goto: optional(text, 'Goes on from the step with this `id`, once the rest of this one is done.'),
  end: optional(z.enum(['won', 'lost']), "Ends the campaign. The step's `text` is the ending."),
  repeat: optional(formula, 'How many times `steps` run. The default is 1.'),
});

export interface OptionDefinition extends z.infer<typeof optionFields> {
  steps?: StepDefinition[];
}

export interface StepDefinition extends z.infer<typeof stepFields> {
  choose?: OptionDefinition[];
  ifLost?: StepDefinition[];
  ifFled?: StepDefinition[];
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
  ifLost: inner('With `fight`: steps that run in place of losing, and of the rest of this step.'),
  ifFled: inner(
    'With `fight`: lets the party flee. These steps then run, as those of `ifLost` do.',
  ),
  steps: inner('Steps inside this one, which run last.'),
});

const steps: z.ZodMiniType<StepDefinition[]> = z.array(
  step.register(z.globalRegistry, { id: 'step' }),
);

const intent = z.omit(expectation, { team: true });

export const campaign = z.strictObject({
  ...label,
  image: scenery,
  music,
  difficulty: optional(prose, 'A word, for display.'),
  backdrop,
  party: described(z.array(member), 'Who sets out.'),
  bag: optional(bag, 'The items and spare gear that it sets out with, with their counts.'),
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
