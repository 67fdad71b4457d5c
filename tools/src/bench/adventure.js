import { rulesets } from '@turnwright/game-core';
import { simulate, withValues } from '@turnwright/simulation';
import { ratePerCpuSecond, rounded } from './measure.js';

/** Battles in one call, for each bot. */
const BATCHES = { random: 200, tactics: 200, greedy: 10, search: 1 };

/** @param {number} members Half are warriors, and half orcs. */
function crowd(members) {
  const side = (/** @type {string} */ kind) => [{ class: kind, level: 2, count: members / 2 }];
  return withValues(rulesets.adventure, {
    'encounters.lesson.teams': { heroes: side('warrior'), monsters: side('orc') },
  });
}

export async function benchAdventure() {
  let seed = 0;
  console.log('\nThe largest adventure encounter, dragon, with one bot on both sides');
  console.table(
    Object.fromEntries(
      Object.entries(BATCHES).map(([bot, battles]) => {
        const work = () =>
          simulate(rulesets.adventure, { encounter: 'dragon', bot, battles, seed: seed++ }).battles;
        return [bot, { 'battles a CPU-second': rounded(ratePerCpuSecond(work, 2)) }];
      }),
    ),
  );
  console.log('\nWarriors against orcs, in CPU µs an action');
  console.table(
    Object.fromEntries(
      [20, 50, 100, 200].map((members) => {
        const rules = crowd(members);
        /** @param {string} bot */
        const cost = (bot) =>
          rounded(
            1e6 /
              ratePerCpuSecond(
                () =>
                  simulate(rules, { encounter: 'lesson', bot, battles: 20, seed: seed++ }).actions,
              ),
          );
        return [`${members} members`, { random: cost('random'), tactics: cost('tactics') }];
      }),
    ),
  );
}
