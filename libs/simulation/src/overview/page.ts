import {
  between,
  formatNumber,
  formatPercent,
  plural,
  points,
  roundPercent,
} from '@turnwright/protocols/internal/wording';
import { fairLevelMethod } from '../lab/conclusions.js';
import { curve } from './curve.js';
import { findingsOf } from './findings.js';
import { bar, Html, markup, table, type Part } from './html.js';
import type { CampaignSummary, Overview } from './overview.js';
import { STYLE } from './style.js';
import { titleOf } from '@turnwright/game-core/internal/text';

/** By which a file is known as a report, and so may be replaced. */
export const REPORT_MARK = '<meta name="application-name" content="Turnwright report">';

const share = (value: number): string => formatPercent(value);
const rate = (value: number): Html => bar(value, share(value));

function curves({ fights, target, maxLevel }: Overview): Html {
  const levels = fights.map(({ name, careful, careless }) => ({
    name,
    values: [careful.fair.level, careless.fair.level] as const,
  }));
  const highest = Math.max(1, ...levels.flatMap(({ values }) => values.map((level) => level ?? 0)));
  const rates = fights.map(({ name, careful, careless }) => ({
    name,
    values: [careful.winRate, careless.winRate] as const,
  }));
  const asWritten = markup`<h3>Wins as the fights are written</h3>${curve(rates, 1, share)}`;
  // Where every fight has the same party, the table says that in less room.
  const hasOneLevel = fights.length > 1 && fights.every(({ level }) => level === fights[0]!.level);
  return markup`<h2>The difficulty curve</h2>
<h3>The fair level</h3>
<p>The lowest level at which the players win ${roundPercent(target)} of the time, with the gear and items that the fight gives them. “None” means no level up to ${maxLevel}.</p>
${curve(levels, Math.ceil((highest + 1) / 4) * 4, String)}${!hasOneLevel && asWritten}`;
}

function fightTable({ fights, omitted }: Overview): Html {
  const rows = fights.map(({ name, level, careful, careless, omissions }): Part[] => {
    const { fair } = careful;
    return [
      name,
      level,
      rate(careful.winRate),
      rate(careless.winRate),
      careful.wins > 0 ? share(careful.health) : '–',
      careful.rounds.toFixed(1),
      fair.level ?? 'none',
      rate(fair.winRate),
      fair.wins > 0 ? share(fair.health) : '–',
      fair.rounds.toFixed(1),
      ...(omitted.length > 0 ? [omissions.length] : []),
    ];
  });
  const columns = [
    'Fight',
    'Level',
    'Careful wins',
    'Careless wins',
    'Health left',
    'Rounds',
    'Fair level',
    'Wins there',
    'Health there',
    'Rounds there',
  ];
  return markup`<h2>Each fight</h2>
<p>First as it is written, and then at its fair level, or with none at the highest. Health is what a careful player's win leaves.${omitted.length > 0 && ' The last column counts what the import left out that the fight may meet.'}</p>
${table('Each fight', omitted.length > 0 ? [...columns, 'Left out'] : columns, rows)}`;
}

function campaignSection({ name, careful, careless, ablation }: CampaignSummary): Html {
  const falls = careful.fights.map((fight, i): Part[] => {
    const figures =
      fight.reached > 0
        ? [fight.level.toFixed(1), share(fight.health), share(fight.winRate)]
        : ['–', '–', '–'];
    return [
      fight.name,
      fight.reached.toFixed(2),
      ...figures,
      rate(fight.lostHere),
      rate(careless.fights[i]!.lostHere),
    ];
  });
  if (careful.lostOnRoad + careless.lostOnRoad > 0)
    falls.push([
      'Between fights',
      '',
      '',
      '',
      '',
      rate(careful.lostOnRoad),
      rate(careless.lostOnRoad),
    ]);
  const options = careful.choices.flatMap(({ id, name: title, options: all }) =>
    all.map(({ name: option, taken, winRate }): Part[] => [
      `${title ?? titleOf(id)}: ${option}`,
      share(taken),
      winRate === null ? '–' : rate(winRate),
    ]),
  );
  const things = ablation.without.map(
    ({ name: thing, kind, change, interval, noise, verdict }): Part[] => [
      thing,
      kind,
      points(change),
      between(interval, points),
      verdict ?? (noise ? 'noise' : ''),
    ],
  );
  return markup`<h2><bdi>${name}</bdi></h2>
<h3>Where it is lost</h3>
<p>Nobody retries. Level and health are a careful party's, going in.</p>
${table('Where it is lost', ['Fight', 'Times played', 'Level', 'Health', 'Won', 'Careful fall here', 'Careless fall here'], falls)}
${options.length > 0 && markup`<h3>Choices</h3>${table('Choices', ['Option', 'Taken', 'Then finished'], options)}`}
${things.length > 0 && markup`<h3>What each thing is worth</h3><p>The change in the share who finish, in points, when it is taken away.</p>${table('What each thing is worth', ['Without', 'Kind', 'Change', '95% interval', 'Verdict'], things)}`}`;
}

function actionSection({ actions }: Overview): Html {
  const rows = actions
    .filter(({ side, usedIn }) => side === 'players' && usedIn > 0)
    .map(({ name, fights, usedIn, damageShare, without, isTooStrong }): Part[] => [
      isTooStrong ? `${name} (too strong?)` : name,
      `${usedIn} of ${fights}`,
      damageShare > 0 ? rate(damageShare) : '',
      without === null ? '' : points(without),
    ]);
  const unused = actions
    .filter(({ usedIn }) => usedIn === 0)
    .map(({ name, side, fights }) => [name, side, fights]);
  return markup`<h2>What the players use</h2>
<p>Damage is a share of the players' own, in the fights that have the action, at their fair levels. The strongest few were also taken away: the last column is the change in wins, in points.</p>
${table('What the players use', ['Action', 'Fights', 'Damage', 'Without it'], rows)}
${unused.length > 0 && markup`<h3>Never used</h3><p>Someone had these, and never chose them, as the fights are written or at their fair levels.</p>${table('Never used', ['Action', 'Whose', 'Fights'], unused)}`}`;
}

function importSection({ omitted, fights }: Overview): Html {
  const rows = omitted
    .map(
      ({ what, why }, i) =>
        [what, why, fights.filter(({ omissions }) => omissions.includes(i)).length] as const,
    )
    .sort((a, b) => b[2] - a[2]);
  return markup`<h2>What the import left out</h2><div class="prose">${table('What the import left out', ['What', 'Why', 'Fights'], rows)}</div>`;
}

/** An overview as one page of HTML, which has no script and makes no request. */
export function reportPage(overview: Overview): string {
  const { name, fights, campaigns, omitted, battles, seed } = overview;
  const size = [
    plural(fights.length, 'fight'),
    ...(campaigns.length > 0 ? [plural(campaigns.length, 'campaign')] : []),
  ];
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
${new Html(REPORT_MARK)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${name}: balance report</title>
<style>${new Html(STYLE)}</style>
<main>
<h1><bdi>${name}</bdi></h1>
<p>A balance report on ${size.join(' and ')}.</p>
<h2>Findings</h2>
<ul class="findings">${findingsOf(overview).map((finding) => markup`<li>${finding}</li>\n`)}</ul>
${fights.length > 0 && [curves(overview), fightTable(overview)]}
${campaigns.map(campaignSection)}
${fights.length > 0 && actionSection(overview)}
${omitted.length > 0 && importSection(overview)}
<h2>How this was measured</h2>
<p>Bots played ${formatNumber(battles)} battles on the game's own rules, with the seed ${seed}. The careful player follows its class's tactics, and else takes the best move that it can see. The careless one plays two moves in five without thought, as any attack on any enemy. People may do better than either.</p>
<p>Unless a number of battles was asked for, each win rate is good to five points, 19 times in 20. ${fairLevelMethod({ confidence: null })}</p>
</main>
</html>
`.text;
}
