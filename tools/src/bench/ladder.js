// Whether better bots play better, on every encounter that ships.
import { readdirSync, readFileSync } from 'node:fs';
import { rulesets } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { simulate } from '@turnwright/simulation';
import { inRepository } from './measure.js';

/** `LADDER=0.1` plays a tenth as many. */
const SHARE = Number(process.env.LADDER ?? 1);
const BATTLES = { random: 2000, greedy: 1000, search: 200 };

/** @param {string} file */
const example = (file) => ({ file, contents: readFileSync(inRepository(`examples/${file}`)) });

function shipped() {
  const examples = readdirSync(inRepository('examples'))
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => {
      const loaded = loadRuleset(example(file).contents, { resolve: example });
      return loaded.ok ? [loaded.ruleset] : [];
    });
  return [rulesets.adventure, rulesets.quest, ...examples];
}

export async function benchLadder() {
  const rows = shipped().flatMap((rules) =>
    [...rules.encounters.values()].map(({ key: encounter, teams: [first] }) => {
      const team = first?.key ?? '';
      const rates = Object.entries(BATTLES).map(([bot, all]) => {
        const report = simulate(rules, {
          encounter,
          bots: { [team]: bot },
          battles: Math.ceil(all * SHARE),
        }).teams[team];
        return { bot, winRate: report?.winRate ?? NaN, interval: report?.interval ?? [0, 1] };
      });
      const falls = rates.some(
        ({ interval }, i) => i > 0 && (interval[1] ?? 1) < (rates[i - 1]?.interval[0] ?? 0),
      );
      const percents = rates.map(({ bot, winRate }) => [bot, Math.round(winRate * 100)]);
      return [
        `${rules.name}: ${encounter}`,
        { ...Object.fromEntries(percents), ladder: falls ? 'BROKEN' : 'holds' },
      ];
    }),
  );
  console.log(
    "\nThe first team's wins in 100, against tactics. A ladder is broken when a better bot does worse beyond luck",
  );
  console.table(Object.fromEntries(rows));
}
