<script setup lang="ts">
import { describeFlights, percent } from '@turnwright/protocols/internal/wording';
import type { CampaignReport, FightReport } from '@turnwright/simulation';
import { computed } from 'vue';
import ChartFigure from '../charts/ChartFigure.vue';
import FigureTable from '../charts/FigureTable.vue';
import type { RoadBar } from '../charts/plots/road.js';
import type { Row } from '../charts/rows.js';
import FigureHeading from './FigureHeading.vue';

const { report, before } = defineProps<{ report: CampaignReport; before: CampaignReport | null }>();

/** A fight that no party came to has no figures, which is not the same as 0. */
const measured = (fight: FightReport, text: string): string => (fight.reached > 0 ? text : '–');

function barsOf(figure: 'lostHere' | 'health', note: (fight: FightReport) => string): RoadBar[] {
  return report.fights.map((fight, row) => {
    const old = before?.fights[row];
    return {
      name: fight.name,
      share: fight[figure],
      old: old?.id === fight.id && old.reached > 0 ? old[figure] : undefined,
      note: measured(fight, note(fight)),
    };
  });
}

const rowsOf = (cells: (fight: FightReport) => string[]): Row[] =>
  report.fights.map((fight) => ({
    cells: [
      fight.name,
      fight.reached.toFixed(2),
      ...cells(fight).map((cell) => measured(fight, cell)),
    ],
  }));

const ROAD = 'On the road';

const fallBars = computed((): RoadBar[] => {
  const { lostOnRoad: share } = report;
  const road = { name: ROAD, share, old: before?.lostOnRoad, note: percent(share) };
  return [...barsOf('lostHere', ({ lostHere }) => percent(lostHere)), ...(share > 0 ? [road] : [])];
});
const fallRows = computed((): Row[] => [
  ...rowsOf(({ winRate, lostHere, drawnHere }) =>
    [winRate, lostHere, drawnHere].map((share) => percent(share)),
  ),
  ...(report.lostOnRoad > 0 ? [{ cells: [ROAD, '–', '–', percent(report.lostOnRoad), '–'] }] : []),
]);

const falls = computed(() => {
  const worst = report.fights.toSorted((a, b) => b.lostHere - a.lostHere)[0];
  if (report.lostOnRoad > (worst?.lostHere ?? 0))
    return `Most fall on the road: ${percent(report.lostOnRoad)} of all parties.`;
  if (!worst?.lostHere) return 'No party fell.';
  const draws = worst.drawnHere > 0 ? `, ${percent(worst.drawnHere)} in a draw` : '';
  return `Most fall at ${worst.name}: ${percent(worst.lostHere)} of all parties${draws}.`;
});
const flights = computed(() =>
  describeFlights(
    report.fights.map(({ name, fled }) => [`At ${name}, the party`, fled]),
    'its fights',
  ),
);
const optionRows = computed((): Row[] =>
  report.choices.flatMap(({ name: title, options }) =>
    options.map(({ name, taken, winRate }) => ({
      cells: [
        title ? `${title}: ${name}` : name,
        percent(taken),
        winRate === null ? '–' : percent(winRate),
      ],
    })),
  ),
);
const wear = computed(() => {
  const reached = report.fights.filter((fight) => fight.reached > 0);
  const worst = reached.toSorted((a, b) => a.health - b.health)[0];
  return worst
    ? `The party is weakest before ${worst.name}, with ${percent(worst.health)} of its health.`
    : 'No party came to a fight.';
});
</script>

<template>
  <div class="stack snug">
    <FigureHeading :note="[falls, ...flights].join(' ')">Where parties fall</FigureHeading>
    <ChartFigure
      :summary="falls"
      :draw="
        (plots, width) =>
          plots.road(width, fallBars, { label: 'Share of all parties', colour: 'var(--team-1)' })
      "
      :columns="['Fight', 'Times played', 'Won', 'Fall here', 'In a draw']"
      :rows="fallRows"
      :last="before !== null"
    />
    <FigureHeading :note="wear">Health and level on the way</FigureHeading>
    <ChartFigure
      :summary="wear"
      :draw="
        (plots, width) =>
          plots.road(
            width,
            barsOf('health', ({ level }) => `Level ${level.toFixed(1)}`),
            { label: 'Health going in', colour: 'var(--health)', most: 1 },
          )
      "
      :columns="['Fight', 'Times played', 'Health', 'Level', 'Rounds']"
      :rows="
        rowsOf(({ health, level, rounds }) => [
          percent(health),
          level.toFixed(1),
          rounds.toFixed(1),
        ])
      "
      :last="before !== null"
    />
    <template v-if="optionRows.length > 0">
      <FigureHeading note="and how many of those who took each got through">Choices</FigureHeading>
      <FigureTable label="Choices" :columns="['Option', 'Taken', 'Then won']" :rows="optionRows" />
    </template>
  </div>
</template>
