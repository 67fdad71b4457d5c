<script setup lang="ts">
import type { Fault } from '@turnwright/game-core';
import { BattleFault } from '@turnwright/simulation';
import { computed, onScopeDispose, watch } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import { download } from '../browser/download.js';
import BattleFigures from './results/BattleFigures.vue';
import CampaignFigures from './results/CampaignFigures.vue';
import { useSimulation } from './results/use-simulation.js';
import WinRates from './results/WinRates.vue';
import AnswerFrame from './running/AnswerFrame.vue';
import { collectFailures } from './running/failures.js';
import SetupFields from './running/SetupFields.vue';
import type { Picks, Setup } from './running/use-setup.js';
import { Workers } from './running/workers.js';
import AblationStudy from './studies/AblationStudy.vue';
import LevelsStudy from './studies/LevelsStudy.vue';
import PartiesStudy from './studies/PartiesStudy.vue';
import ReportStudy from './studies/ReportStudy.vue';
import SweepStudy from './studies/SweepStudy.vue';
import TuningStudy from './studies/TuningStudy.vue';
import TabPanels from './TabPanels.vue';
import type { Values } from './workspace/rules.js';

const { setup } = defineProps<{ setup: Setup; broken: boolean }>();
const emit = defineEmits<{
  pick: [change: Partial<Picks>];
  write: [values: Values];
  /** What stopped the battles or a study, or null once that is past. */
  fault: [fault: Fault | null];
}>();

const workers = new Workers();
onScopeDispose(() => workers.close());
const simulation = useSimulation(workers, () => setup);
const { run, before, change } = simulation;
const report = computed(() => run.answer?.report);

const failures = collectFailures();
function faultOfTheseRules(): Fault | null {
  for (const { question, error } of failures)
    if (error instanceof BattleFault && question.setup.definition === setup.definition)
      return error.fault;
  return null;
}
watch(faultOfTheseRules, (fault) => emit('fault', fault));
onScopeDispose(() => emit('fault', null));

function saveFigures(): void {
  const { question, report } = run.answer!;
  download(`${question.setup.encounter.key}.json`, `${JSON.stringify(report, null, 2)}\n`);
}

const TABS = [
  { name: 'Battles', icon: 'battle' },
  { name: 'Levels', icon: 'signpost' },
  { name: 'Sweep', icon: 'chart' },
  { name: 'Ablation', icon: 'balance' },
  { name: 'Parties', icon: 'flag' },
  { name: 'Tuning', icon: 'target' },
  { name: 'Report', icon: 'scroll' },
];
</script>

<template>
  <section class="rates panel stack" aria-labelledby="lab-rates">
    <h2 id="lab-rates" class="visually-hidden">Who wins</h2>
    <SetupFields :setup="setup" @pick="emit('pick', $event)" />
    <WinRates :simulation="simulation" :broken="broken" />
  </section>
  <section class="studies panel stack" aria-labelledby="lab-studies">
    <h2 id="lab-studies" class="visually-hidden">A closer look</h2>
    <TabPanels label="Studies" :tabs="TABS">
      <template #Battles>
        <AnswerFrame
          v-if="run.answer && report"
          :answer="run.answer"
          :change="broken ? 'rules' : change"
        >
          <CampaignFigures
            v-if="report.kind === 'campaign'"
            :report="report"
            :before="before?.kind === 'campaign' ? before : null"
          />
          <BattleFigures
            v-else
            :report="report"
            :before="before && 'encounter' in before ? before : null"
          />
          <button class="save button quiet small" @click="saveFigures">
            <GameIcon name="save" />Save the figures as JSON
          </button>
        </AnswerFrame>
        <p v-else class="flavour">
          {{
            run.status === 'running'
              ? 'The first battles are under way…'
              : 'There are no figures to show.'
          }}
        </p>
      </template>
      <template #Levels><LevelsStudy v-bind="{ setup, workers, broken }" /></template>
      <template #Sweep><SweepStudy v-bind="{ setup, workers, broken }" /></template>
      <template #Ablation>
        <AblationStudy v-bind="{ setup, workers, broken }" />
      </template>
      <template #Parties><PartiesStudy v-bind="{ setup, workers, broken }" /></template>
      <template #Tuning>
        <TuningStudy v-bind="{ setup, workers, broken }" @write="emit('write', $event)" />
      </template>
      <template #Report><ReportStudy v-bind="{ setup, workers, broken }" /></template>
    </TabPanels>
  </section>
</template>

<style scoped>
.rates {
  grid-area: rates;
}
.studies {
  grid-area: studies;
  min-height: 16rem;
}
.save {
  display: flex;
  margin: 0.5rem 0 0 auto;
}
.flavour {
  padding-block: 3rem;
  text-align: center;
}
</style>
