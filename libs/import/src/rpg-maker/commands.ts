import { LIMITS, PARTY } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import type { Effect } from '../definition.js';
import { changesFighters, translateChange } from './battle-commands.js';
import { numbersOf, operandOf, questionOf, type Cast, type Stage } from './command-values.js';
import type { Command } from './project.js';
import { call, divisor, infix, not, number, RANK, type Term } from './terms.js';
import { plainText } from './text.js';
import type { Note, Translation } from './translation.js';

const CODE = {
  text: 101,
  line: 401,
  branch: 111,
  otherwise: 411,
  exit: 115,
  call: 117,
  switches: 121,
  variables: 122,
  gold: 125,
};

const WARES = new Map([
  [126, 'Items'],
  [127, 'Weapons'],
  [128, 'Armors'],
] as const);

/** Comments, the ends of blocks, sounds, pictures, pauses and the map. No fight depends on them. */
const isStaging = (code: number): boolean =>
  [0, 105, 108, 123, 132, 133, 134, 135, 136, 137, 138, 139, 140, 322, 323, 337, 351, 352].includes(
    code,
  ) ||
  (code >= 200 && code < 300) ||
  code >= 400;

const CALLED = new Map([
  [102, 'a choice for the player, with its branches'],
  [103, 'a number that the player types'],
  [104, 'an item that the player picks'],
  [112, 'a loop'],
  [113, 'a loop'],
  [118, 'a jump'],
  [119, 'a jump'],
  [124, 'the timer'],
  [129, 'a change of the party'],
  [302, 'a shop'],
  [315, 'a change of experience'],
  [316, 'a change of level'],
  [318, 'a change of skills'],
  [319, 'a change of equipment'],
  [321, 'a change of class'],
  [355, 'a script'],
  [356, 'a plugin command'],
  [357, 'a plugin command'],
]);

const DEEPEST = 12;
const MOST_OF_ONE_LIST = 5_000;
const OPERATORS = ['', '+', '-', '*', '/', '%'];

/** A command with the lines that are indented under it. */
interface Step {
  readonly command: Command;
  readonly inner: Command[];
}

function stepsIn(list: readonly Command[]): Step[] {
  const steps: Step[] = [];
  for (const command of list) {
    if (command.indent > list[0]!.indent) steps.at(-1)!.inner.push(command);
    else steps.push({ command, inner: [] });
  }
  return steps;
}

function remembering(stage: Stage, command: Command): Effect[] {
  const { t, note } = stage;
  const [first = 0, last = 0, mode = 0] = numbersOf(command);
  const kind = command.code === CODE.switches ? 'switch' : 'variable';
  const count = Math.min(last - first + 1, LIMITS.listItems);
  const keys = Array.from({ length: count }, (_, i) => t.keys[kind](first + i)).filter((key) =>
    t.live.has(key),
  );
  if (keys.length === 0) return [];
  if (kind === 'switch')
    return [{ remember: Object.fromEntries(keys.map((key) => [key, mode === 0])) }];
  const operand = operandOf(stage, command);
  if (!operand) {
    note(`the variable ${quote(keys[0]!)} is not set from the map or a script`);
    return [];
  }
  const valueOf = (key: string): Term => {
    const operator = OPERATORS[mode];
    if (!operator) return operand;
    const value = infix(
      number(`story.${key}`),
      operator,
      mode > 3 ? divisor(operand) : operand,
      mode > 2 ? RANK.product : RANK.sum,
    );
    return operator === '/' ? call('floor', value) : value;
  };
  const written = ({ text }: Term): string | number =>
    Number.isNaN(Number(text)) ? text : Number(text);
  return [{ remember: Object.fromEntries(keys.map((key) => [key, written(valueOf(key))])) }];
}

function giving({ t, cast }: Stage, command: Command): Effect[] {
  const numbers = numbersOf(command);
  const table = WARES.get(command.code as 126);
  const [takes, kind, value = 0] = numbers.slice(table ? 1 : 0);
  const key = table ? t.keys.of(table, numbers[0] ?? 0) : 'gold';
  if (key === undefined) return [];
  const amount =
    kind === 0 ? (takes ? -value : value) : `${takes ? '-' : ''}${t.read('variable', value)}`;
  return [{ [table ? 'give' : 'gain']: { [key]: amount }, to: cast && PARTY }];
}

function plain(stage: Stage, command: Command): Effect[] {
  const { code } = command;
  if (code === CODE.switches || code === CODE.variables) return remembering(stage, command);
  if (code === CODE.gold || WARES.has(code as 126)) return giving(stage, command);
  if (changesFighters(code) && stage.cast) return translateChange(stage, stage.cast, command);
  if (changesFighters(code)) stage.note('its changes to those who fight are left out');
  else if (!isStaging(code)) stage.note(`${CALLED.get(code) ?? `the command ${code}`} is left out`);
  return [];
}

/** The branch that is never taken is not read, so what it would leave out is not listed. */
function branching(stage: Stage, command: Command, branch: (isMet: boolean) => Effect[]): Effect[] {
  const question = questionOf(stage, command);
  if (question?.text === 'true' || question?.text === 'false')
    return branch(question.text === 'true');
  const [yes, no] = [branch(true), branch(false)];
  if (yes.length + no.length === 0) return [];
  if (question)
    return [
      yes.length === 0
        ? { if: not(question).text, then: no }
        : { if: question.text, then: yes, else: no },
    ];
  stage.note('a branch on the map, the bag or a script counts as not met');
  return no;
}

/** What it leaves out is listed once, for all who call it. */
function called(stage: Stage, id: number, depth: number): Effect[] {
  const event = stage.t.project.CommonEvents.get(id);
  if (!event) return [];
  const note = stage.t.noteOn('CommonEvents', event, stage.note.place);
  if (!stage.calls.includes(id))
    return translateSteps(
      { ...stage, note, calls: [...stage.calls, id] },
      stepsIn(event.list),
      depth + 1,
    );
  note('its call of itself is left out');
  return [];
}

const exits = (steps: readonly Step[]): boolean =>
  steps.some(({ command, inner }) => [command, ...inner].some(({ code }) => code === CODE.exit));

function translateSteps(stage: Stage, steps: readonly Step[], depth: number): Effect[] {
  if (
    depth > DEEPEST ||
    (stage.budget.left -= steps.length) < 0 ||
    (stage.t.commandsLeft -= steps.length) < 0
  ) {
    stage.note('commands that nest too deep, or are too many, are left out');
    return [];
  }
  const effects: Effect[] = [];
  for (const [i, { command, inner }] of steps.entries()) {
    const next = steps[i + 1];
    if (command.code === CODE.exit) break;
    if (command.code === CODE.call)
      effects.push(...called(stage, numbersOf(command)[0] ?? 0, depth));
    else if (command.code === CODE.text) {
      const lines: unknown[] = command.parameters[4] ? [`${String(command.parameters[4])}:`] : [];
      for (let j = i + 1; steps[j]?.command.code === CODE.line; j++)
        lines.push(steps[j]!.command.parameters[0]);
      const say = plainText(stage.t.project, lines.join(' '));
      if (say) effects.push({ say });
    } else if (command.code === CODE.branch) {
      const branches = [inner, next?.command.code === CODE.otherwise ? next.inner : []].map(
        stepsIn,
      );
      // Where one branch ends the event, all that follows belongs to the other.
      const rest = branches.some(exits) ? steps.slice(i + 1) : [];
      const branch = (isMet: boolean): Effect[] =>
        translateSteps(stage, [...branches[isMet ? 0 : 1]!, ...rest], depth + 1);
      effects.push(...branching(stage, command, branch));
      if (rest.length > 0) break;
    } else effects.push(...plain(stage, command));
  }
  return effects;
}

const stageOf = (t: Translation, cast: Cast | undefined, note: Note): Stage => ({
  t,
  cast,
  note,
  calls: [],
  budget: { left: MOST_OF_ONE_LIST },
});

export const translateCommands = (
  t: Translation,
  cast: Cast,
  list: readonly Command[],
  note: Note,
): Effect[] => translateSteps(stageOf(t, cast, note), stepsIn(list), 0);

/** One that a skill or an item calls. */
export const translateCommonEvent = (t: Translation, id: number, note: Note): Effect[] =>
  called(stageOf(t, undefined, note), id, 0);
