import type { OptionDefinition, StepDefinition } from '../format/campaigns.js';
import type { MemberDefinition } from '../format/encounters.js';
import { REPORTED, unknownKey } from '../format/problems.js';
import { scopeOf } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import type { FightTask, Option, Recruit, Task } from '../model/campaign.js';
import type { Encounter } from '../model/ruleset.js';
import { quote } from '../text/words.js';
import { compileRequires } from './actions.js';
import { labelFor, type Context } from './context.js';
import { compileMember, identitiesOf } from './members.js';
import type { Parts } from './parts.js';
import { compilePoolAmounts } from './pools.js';
import { compileStepEffects } from './step-effects.js';
import { waresIn } from './wares.js';

const STEP = scopeOf('a step', [], { groups: true });
const EXPERIENCE = scopeOf('`experience`', ['user']);

/** Turns a campaign's steps into blocks of tasks. */
export class StepCompiler {
  readonly blocks: Task[][] = [];
  readonly texts: string[] = [];
  readonly fights: FightTask[] = [];
  readonly firstTasks = new Set<Task>();

  constructor(
    private readonly parts: Parts,
    private readonly encounters: ReadonlyMap<string, Encounter>,
    private readonly party: readonly MemberDefinition[],
  ) {}

  /** Gives the new block's index. */
  block(steps: readonly StepDefinition[] = [], context: Context): number {
    return this.reserve(() => steps.flatMap((step, i) => this.step(step, context.at(i))));
  }

  recruits(members: readonly MemberDefinition[], context: Context): Recruit[] {
    const taken = new Set<string>();
    return members.flatMap((member, i) => {
      const here = context.at(i);
      const common = compileMember(member, here, this.parts);
      const copies = identitiesOf(member, here, this.parts);
      const twin = copies.find(({ id }) => taken.has(id) && !id.startsWith(REPORTED));
      if (twin)
        here.report(
          `another member has the id ${quote(twin.id)}. Give this one an \`id\`, or use \`count\``,
        );
      for (const { id } of copies) taken.add(id);
      if (taken.size > LIMITS.members)
        here.report(`a party may have ${LIMITS.members} members. Lower a \`count\``);
      const isNameless = member.id === undefined && member.name === undefined;
      return copies.map(({ id, name }) => ({ id, name, isNameless, ...common }));
    });
  }

  /** A block takes its index before those inside it, so that the whole road is the first. */
  private reserve(tasksOf: () => Task[]): number {
    const index = this.blocks.push([]) - 1;
    this.blocks[index] = tasksOf();
    return index;
  }

  private step(step: StepDefinition, context: Context): Task[] {
    const when = context.at('if').optionalTest(step.if, STEP);
    const tasks: Task[] = when
      ? [
          {
            kind: 'block',
            when,
            repeat: null,
            block: this.reserve(() => this.tasks(step, context)),
          },
        ]
      : this.tasks(step, context);
    if (tasks[0]) this.firstTasks.add(tasks[0]);
    return tasks;
  }

  private tasks(step: StepDefinition, context: Context): Task[] {
    const { text, join, fight, experience, effects, gear, choose, steps, repeat } = step;
    const tasks: Task[] = [];
    if (step.team !== undefined && fight === undefined)
      context.at('team').report('`team` goes with `fight`. Add that, or remove it', 'key');
    if (repeat !== undefined && !steps)
      context
        .at('repeat')
        .report('`repeat` repeats only `steps`. Put what is to repeat under that key', 'key');
    if (text !== undefined)
      tasks.push({ kind: 'story', id: step.id ?? null, text: this.texts.push(text) - 1 });
    if (join) tasks.push(this.join(join, context.at('join')));
    if (fight !== undefined) tasks.push(...this.fight(step, context));
    if (experience !== undefined)
      tasks.push({
        kind: 'experience',
        amount: context.at('experience').amount(experience, EXPERIENCE, {}),
      });
    if (effects)
      tasks.push({
        kind: 'effects',
        effects: compileStepEffects(effects, context.at('effects'), this.parts.pools),
      });
    if (gear)
      tasks.push({
        kind: 'gear',
        path: context.at('gear').path,
        gear: gear.map((key, i) => context.at('gear', i).find('gear', key)!),
      });
    if (choose) {
      if (choose.length === 0)
        context.at('choose').reportUnlessBlamed('a choice needs at least one option');
      if (choose.length > LIMITS.options)
        context
          .at('choose')
          .reportSlip(
            'TOO_MANY_OPTIONS',
            `a choice may have ${LIMITS.options} options. Split it in two`,
            'key',
          );
      const wares = waresIn(choose);
      const options = choose.map((option, i) => ({
        ware: wares[i]!,
        ...this.option(option, i, context.at('choose', i)),
      }));
      tasks.push({ kind: 'choice', id: step.id ?? null, options });
    }
    if (steps) {
      const times = context
        .at('repeat')
        .optionalAmount(repeat, STEP, { max: LIMITS.campaignSteps });
      tasks.push({
        kind: 'block',
        when: null,
        repeat: times,
        block: this.block(steps, context.at('steps')),
      });
    }
    return tasks;
  }

  private join(members: readonly MemberDefinition[], context: Context): Task {
    members.forEach(({ pools = {} }, i) => {
      for (const { key, shared } of this.parts.pools) {
        if (shared && Object.hasOwn(pools, key))
          context
            .at(i, 'pools', key)
            .report(
              `${quote(key)} is the whole party's. Add to it with a \`gain\` in \`effects\``,
              'key',
            );
      }
    });
    return { kind: 'join', path: context.path, members: this.recruits(members, context) };
  }

  /** An encounter that lists its monsters first would set the party against its own kind. */
  private doubtOfSide({ teams }: Encounter): string | undefined {
    const own = teams.find(({ members }) =>
      members.some(({ origin }) =>
        this.party.some((hero) => hero.class === this.parts.origins[origin]?.class?.key),
      ),
    );
    if (!own || own === teams[0]) return undefined;
    return `the party takes the place of the first team, ${quote(teams[0]!.key)}, and so fights ${quote(own.key)}, which has its classes. Add \`team: ${own.key}\` to this step, or \`team: ${teams[0]!.key}\` if that is meant`;
  }

  private fight(step: StepDefinition, context: Context): FightTask[] {
    const here = context.at('fight');
    const encounter = this.encounters.get(step.fight!);
    if (!encounter) {
      here.report(unknownKey('encounter', step.fight!, this.encounters.keys()));
      return [];
    }
    const teams = encounter.teams.map(({ key }) => key);
    const team = step.team === undefined ? 0 : teams.indexOf(step.team);
    if (team < 0) context.at('team').report(unknownKey('team', step.team!, teams));
    const others = encounter.teams.flatMap(({ key, members }, t) =>
      members.flatMap((member) => (member.bystander || t !== team ? { member, team: key } : [])),
    );
    context.spend(others.length);
    const stays = others.map(({ member }) => member.id);
    const twin = team >= 0 && stays.find((id) => context.words.members.has(id));
    const doubt = step.team === undefined ? this.doubtOfSide(encounter) : undefined;
    if (twin)
      here.report(
        doubt ??
          `the party and this fight both have a ${quote(twin)}. Give one of them another \`id\``,
      );
    else if (doubt) here.reportSlip('PARTY_ON_WRONG_SIDE', doubt);
    const missing = encounter.wins
      .flatMap(({ members }) => members)
      .find((id) => !stays.includes(id) && !context.words.members.has(id));
    if (missing !== undefined && team >= 0)
      here.reportSlip(
        'WINS_NAMES_REPLACED',
        `this fight's \`wins\` names ${quote(missing)}, whose place the party takes, and who then counts as fallen. Give a hero that \`id\`, or make it a \`bystander\``,
      );
    const task: FightTask = {
      kind: 'fight',
      path: here.path,
      id: step.id ?? encounter.key,
      isNamed: step.id !== undefined,
      row: this.fights.length,
      encounter,
      team,
      others,
    };
    this.fights.push(task);
    return [task];
  }

  private option(option: OptionDefinition, index: number, context: Context): Omit<Option, 'ware'> {
    const spends = compilePoolAmounts(option.spends, context.at('spends'), STEP, {});
    for (const { key, shared } of this.parts.pools) {
      if (!shared && Object.hasOwn(option.spends ?? {}, key))
        context
          .at('spends', key)
          .report(`an option spends only shared pools. Give ${quote(key)} \`shared: true\``, 'key');
    }
    return {
      requires: compileRequires(option.requires, context.at('requires'), STEP, true),
      spends,
      again: option.again === true,
      pick: context.at('pick').optionalAmount(option.pick, STEP),
      block: this.block(option.steps, context.at('steps')),
      ...labelFor(String(index), option),
    };
  }
}
