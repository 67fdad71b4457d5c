import type { Frame } from '../../model/frame.js';
import type { Amount, Ruleset } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { SeededDice, seedRandom } from '../../state/random.js';
import type { CharacterState } from '../../state/state.js';

// A character keeps a seed and not the totals. So a rolled stat still follows its level and other
// stats, while its dice always fall as they first did: a level more in `(level)d8` adds one die.

const SEEDS = 2 ** 30;

export function drawStatSeed({ ruleset, dice }: Scene, character: CharacterState): void {
  if (ruleset.origins[character.origin]!.rolls) character.statSeed = dice.roll(1, SEEDS);
}

export function rollStat(frame: Frame, stat: number, base: Amount): number {
  const { scene, user } = frame;
  const { dice } = scene;
  scene.dice = new SeededDice(seedRandom(`${user.statSeed} ${scene.ruleset.stats[stat]!.key}`));
  try {
    return base(frame);
  } finally {
    scene.dice = dice;
  }
}

/** The keys of the stats that depend on a roll. */
export function rolledStats({ origins, stats }: Ruleset, character: CharacterState): string[] {
  const rolled = new Set<number>();
  for (const { stat, rolls, reads } of origins[character.origin]!.stats) {
    const isGiven = character.own.some((own) => own.stat === stat && own.value !== undefined);
    if (!isGiven && (rolls || reads.some((other) => rolled.has(other)))) rolled.add(stat);
  }
  return stats.filter((_, stat) => rolled.has(stat)).map(({ key }) => key);
}
