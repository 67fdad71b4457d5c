import type { OptionDefinition, StepDefinition } from '../format/campaigns.js';
import type { MemberDefinition } from '../format/encounters.js';
import { REPORTED, unknownKey } from '../format/problems.js';
import { scopeOf } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import {
  isStop,
  type FightTask,
  type Option,
  type Place,
  type Recruit,
  type Task,
  type Text,
} from '../model/campaign.js';
import type { Encounter } from '../model/ruleset.js';
import { nearest, quote } from '../text/words.js';
import { compileRequires } from './actions.js';
import { labelFor, type Context } from './context.js';
import { compileMember, identitiesOf } from './members.js';
import type { Parts } from './parts.js';
import { compilePoolAmounts } from './pools.js';
import { compileStepEffects } from './step-effects.js';
import { purchasesIn } from './purchases.js';
import { compileFight } from './fight-steps.js';
import { compileShop } from './shops.js';
import { compileText } from './texts.js';
import { compileVariableEdits } from './variables.js';

const STEP = scopeOf('a step', [], { groups: true });
const EXPERIENCE = scopeOf('`experience`', ['user']);

/** The keys of a step that do something, in the order that they do it. */
// prettier-ignore
const PARTS = [
  'text', 'join', 'leave', 'fight', 'experience', 'effects', 'gear', 'remember',
  'shop', 'choose', 'steps', 'goto', 'end',
] as const;

const GOES_WITH = [
  ['team', 'fight'],
  ['ifLost', 'fight'],
  ['ifFled', 'fight'],
  ['speaker', 'text'],
] as const;

/** Turns a campaign's steps into blocks of tasks. */
export class StepCompiler {
  readonly blocks: Task[][] = [];
  readonly texts: Text[] = [];
  readonly fights: FightTask[] = [];
  readonly firstTasks = new Set<Task>();
  readonly places = new Map<string, Place>();
  private readonly sharedIds = new Set<string>();
  private readonly jumps: [id: string, Context][] = [];

  constructor(
    readonly parts: Parts,
    readonly encounters: ReadonlyMap<string, Encounter>,
    readonly party: readonly MemberDefinition[],
  ) {}

  /** Gives the new block's index. */
  block(steps: readonly StepDefinition[] = [], context: Context): number {
    return this.reserve((block) => {
      const tasks: Task[] = [];
      steps.forEach((step, i) => {
        if (step.id !== undefined) this.mark(step.id, { block, at: tasks.length });
        tasks.push(...this.step(step, context.at(i)));
      });
      return tasks;
    });
  }

  /** Call it once all steps are compiled, since a `goto` may lead ahead. */
  checkJumps(): void {
    for (const [id, context] of this.jumps) {
      if (!this.places.has(id)) context.report(unknownKey('step id', id, this.places.keys()));
      if (this.sharedIds.has(id))
        context.report(`several steps have the id ${quote(id)}. Give each its own`);
    }
  }

  private mark(id: string, place: Place): void {
    if (this.places.has(id)) this.sharedIds.add(id);
    this.places.set(id, place);
  }

  recruits(members: readonly MemberDefinition[], context: Context): Recruit[] {
    const taken = new Set<string>();
    return members.flatMap((member, i) => {
      const here = context.at(i);
      if (member.arrives)
        here
          .at('arrives')
          .report(
            'only a member of an encounter can arrive later. For the party, use `join` in a later step',
            'key',
          );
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
  private reserve(tasksOf: (block: number) => Task[]): number {
    const index = this.blocks.push([]) - 1;
    this.blocks[index] = tasksOf(index);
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
    for (const [key, partner] of GOES_WITH)
      if (step[key] !== undefined && step[partner] === undefined)
        context
          .at(key)
          .report(`\`${key}\` goes with \`${partner}\`. Add that, or remove it`, 'key');
    if (step.repeat !== undefined && !step.steps)
      context
        .at('repeat')
        .report('`repeat` repeats only `steps`. Put what is to repeat under that key', 'key');
    if (step.goto !== undefined && step.end)
      context.at('goto').report('a step cannot both `end` and go on. Keep one', 'key');
    const tasks = PARTS.flatMap((key) =>
      step[key] === undefined ? [] : (this.task(key, step, context) ?? []),
    );
    this.giveSetting(step, tasks, context);
    const fight = tasks.find((task) => task.kind === 'fight');
    for (const key of ['ifLost', 'ifFled'] as const) {
      if (!fight || !step[key]) continue;
      const block = this.block(step[key], context.at(key));
      Object.assign(fight, { [key]: { block, skips: tasks.length - tasks.indexOf(fight) - 1 } });
    }
    return tasks;
  }

  /** A step's picture and music belong to its stops, or with none to its text. */
  private giveSetting(step: StepDefinition, tasks: readonly Task[], context: Context): void {
    const stops = tasks.filter(isStop);
    const texts = tasks.flatMap((task) => (task.kind === 'story' ? this.texts[task.text]! : []));
    for (const key of ['image', 'music', 'backdrop'] as const) {
      if (step[key] === undefined) continue;
      const takesText = key !== 'backdrop';
      const owners = stops.length === 0 && takesText ? texts : stops;
      for (const owner of owners) Object.assign(owner, { [key]: step[key] });
      if (owners.length > 0) continue;
      const partners = `${takesText ? '`text`, ' : ''}\`fight\`, \`choose\` or \`shop\``;
      context.at(key).report(`this goes with a step's ${partners}. Add one, or move it`, 'key');
    }
  }

  private task(
    key: (typeof PARTS)[number],
    step: StepDefinition,
    outer: Context,
  ): Task | undefined {
    const context = outer.at(key);
    const { path } = context;
    switch (key) {
      case 'text':
        this.checkSpeaker(step.speaker, outer.at('speaker'));
        return {
          kind: 'story',
          id: step.id ?? null,
          text: this.texts.push(compileText(step, context, STEP)) - 1,
        };
      case 'join':
        return this.join(step.join!, context);
      case 'leave':
        step.leave!.forEach((id, i) => {
          if (!context.words.members.has(id))
            context.at(i).report(unknownKey('member', id, context.words.members));
        });
        return { kind: 'leave', path, ids: step.leave! };
      case 'fight': {
        const task = compileFight(step, outer, this.fights.length, this);
        if (task) this.fights.push(task);
        return task;
      }
      case 'experience':
        return { kind: 'experience', amount: context.amount(step.experience!, EXPERIENCE, {}) };
      case 'effects':
        return {
          kind: 'effects',
          effects: compileStepEffects(step.effects!, context, this.parts.pools),
        };
      case 'gear':
        return {
          kind: 'gear',
          path,
          gear: step.gear!.map((gear, i) => {
            if (!context.words.items.has(gear)) return context.at(i).find('gear', gear)!;
            context
              .at(i)
              .report(`${quote(gear)} is an item. Write \`effects: [{ give: { ${gear}: 1 } }]\``);
            return 0;
          }),
        };
      case 'remember':
        return { kind: 'remember', edits: compileVariableEdits(step.remember, context, STEP) };
      case 'shop':
        return compileShop(step, context, STEP, this.parts);
      case 'choose':
        return this.choice(step, context);
      case 'steps': {
        const repeat = outer
          .at('repeat')
          .optionalAmount(step.repeat, STEP, { max: LIMITS.campaignSteps });
        return { kind: 'block', when: null, repeat, block: this.block(step.steps, context) };
      }
      case 'goto':
        this.jumps.push([step.goto!, context]);
        return { kind: 'goto', id: step.goto! };
      case 'end':
        return { kind: 'end', won: step.end === 'won', title: step.name ?? '' };
    }
  }

  /** Any name may speak, but one that is nearly a key of `speakers` is a slip. */
  private checkSpeaker(speaker: string | undefined, context: Context): void {
    const known = [...this.parts.speakers.keys()];
    if (!speaker || !/^\p{Ll}\S*$/u.test(speaker) || context.words.members.has(speaker)) return;
    if (!known.includes(speaker) && nearest(speaker, known))
      context.report(unknownKey('speaker', speaker, known));
  }

  private choice({ id, name, choose = [] }: StepDefinition, context: Context): Task {
    if (choose.length === 0) context.reportUnlessBlamed('a choice needs at least one option');
    if (choose.length > LIMITS.options)
      context.reportSlip(
        'TOO_MANY_OPTIONS',
        `a choice may have ${LIMITS.options} options. Split it in two`,
        'key',
      );
    const purchases = purchasesIn(choose);
    const options = choose.map((option, i) => ({
      purchase: purchases[i]!,
      ...this.option(option, i, context.at(i)),
    }));
    return { kind: 'choice', path: context.path, id: id ?? null, title: name ?? null, options };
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

  private option(
    option: OptionDefinition,
    index: number,
    context: Context,
  ): Omit<Option, 'purchase'> {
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
