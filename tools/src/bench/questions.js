import { CLI, inRepository, measureProcess, median, rounded } from './measure.js';

const RULES = inRepository('libs/game-core/rulesets/adventure.yaml');
const SIMULATE = ['simulate', '--rules', RULES];

const QUESTIONS = {
  check: ['check', RULES],
  'fair levels': [...SIMULATE, '--fair-level', '70%'],
  'the best of 35 parties': [...SIMULATE, 'dragon', '--parties', 'warrior,mage,rogue,dog'],
  ablation: [...SIMULATE, 'dragon', '--ablate'],
};

export async function benchQuestions() {
  console.log('\nQuestions about adventure, each a whole process on one thread');
  const cost = (/** @type {string[]} */ args) =>
    rounded(median([1, 2, 3].map(() => measureProcess([CLI, ...args, '--threads', '1']).cpu)));
  console.table(
    Object.fromEntries(
      Object.entries(QUESTIONS).map(([name, args]) => [name, { 'CPU-seconds': cost(args) }]),
    ),
  );
}
