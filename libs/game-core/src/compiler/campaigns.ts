import type { CampaignDefinition, StepDefinition } from '../format/campaigns.js';
import { LIMITS } from '../limits.js';
import {
  detoursOf,
  ENEMIES,
  PARTY,
  type Campaign,
  type Sequel,
  type Task,
} from '../model/campaign.js';
import type { Encounter, Strategies } from '../model/ruleset.js';
import { digestOf } from '../state/random.js';
import { quote } from '../text/words.js';
import { labelFor, type Context } from './context.js';
import { stagingFor } from './encounters.js';
import { compileExpectations } from './expectations.js';
import { identitiesOf } from './members.js';
import type { Parts } from './parts.js';
import { statScope } from './stats.js';
import { StepCompiler } from './steps.js';
import { compileBag } from './items.js';

/** The name, by id, of everyone who may ever be in the party. Mistakes are left for when each is compiled. */
function namesOf(
  { party, steps }: CampaignDefinition,
  context: Context,
  parts: Parts,
): Map<string, string> {
  const joiners = (list: readonly StepDefinition[] = []): CampaignDefinition['party'] =>
    list.flatMap((step) => [
      ...(step.join ?? []),
      ...(step.choose ?? []).flatMap((option) => joiners(option.steps)),
      ...joiners(step.ifLost),
      ...joiners(step.ifFled),
      ...joiners(step.steps),
    ]);
  const names = new Map<string, string>();
  for (const member of [...party, ...joiners(steps)]) {
    const copies = identitiesOf(member, context.silenced(), parts);
    context.spend(copies.length);
    for (const { id, name } of copies) if (!names.has(id)) names.set(id, name);
  }
  return names;
}

/** All of a task that a stored campaign knows it by. */
function outlineOf(task: Task): unknown {
  const { kind } = task;
  if (kind === 'fight')
    return [kind, task.id, task.isNamed, task.encounter.key, task.ifLost, task.ifFled];
  if (kind === 'shop') return [kind, task.id, [...task.offers.keys()]];
  if (kind === 'choice')
    return [kind, task.id, task.options.map(({ name, again, block }) => [name, again, block])];
  if (kind === 'block') return [kind, task.block, task.repeat !== null];
  return kind === 'story' ? task : kind;
}

function sequelsOf(blocks: Campaign['blocks']): Map<number, Sequel> {
  const sequels = new Map<number, Sequel>();
  blocks.forEach((tasks, block) =>
    tasks.forEach((task, at) => {
      if (task.kind === 'block') sequels.set(task.block, { block, at: at + 1 });
      if (task.kind === 'fight')
        for (const detour of detoursOf(task))
          sequels.set(detour.block, { block, at: at + 1 + detour.skips });
      if (task.kind === 'choice')
        task.options.forEach((option, taken) =>
          sequels.set(option.block, option.again ? { block, at, taken } : { block, at: at + 1 }),
        );
    }),
  );
  return sequels;
}

export function compileCampaign(
  key: string,
  campaign: CampaignDefinition,
  outer: Context,
  parts: Parts,
  encounters: ReadonlyMap<string, Encounter>,
  shared: Strategies,
): Campaign {
  if (encounters.has(key))
    outer.report(`${quote(key)} is already an encounter. Choose another key`, 'key');
  if (campaign.party.length === 0)
    outer.at('party').reportUnlessBlamed('a party needs at least one member');
  const names = namesOf(campaign, outer, parts);
  const context = outer.knowing({ ...outer.words, members: new Set(names.keys()) });
  const compiler = new StepCompiler(parts, encounters, campaign.party);
  const members = compiler.recruits(campaign.party, context.at('party'));
  compiler.block(campaign.steps, context.at('steps'));
  compiler.checkJumps();
  const { blocks, firstTasks, places, texts, fights } = compiler;
  const strategies = new Map([
    ...shared,
    ...[...new Set(fights.map(({ encounter }) => encounter))].flatMap((encounter) => [
      ...encounter.strategies,
    ]),
  ]);
  return {
    kind: 'campaign',
    path: context.path,
    ...stagingFor(campaign),
    teams: [
      { key: PARTY, members, bag: compileBag(campaign.bag, parts.wares, context.at('bag')) },
      { key: ENEMIES, members: [], bag: new Map() },
    ],
    strategies,
    expect: compileExpectations(campaign.expect, [PARTY], context, strategies),
    blocks,
    layout: digestOf([
      blocks.map((block) => block.map(outlineOf)),
      texts.map(({ source }) => source),
    ]),
    firstTasks,
    places,
    sequels: sequelsOf(blocks),
    names,
    texts,
    fights,
    nextLevel: context
      .at('nextLevel')
      .amount(
        campaign.nextLevel ?? '100 * level',
        { ...statScope(context.words), place: '`nextLevel`' },
        { min: 1, max: Number.MAX_VALUE },
      ),
    maxLevel: context
      .at('maxLevel')
      .constant(campaign.maxLevel, 100, { min: 1, max: LIMITS.campaignSteps, whole: true }),
    ...labelFor(key, campaign),
  };
}
