<script setup lang="ts">
import { onScopeDispose } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import { download } from './download.js';
import BattleFigures from './results/BattleFigures.vue';
import CampaignFigures from './results/CampaignFigures.vue';
import { subjectOf, useSimulation } from './results/use-simulation.js';
import WinRates from './results/WinRates.vue';
import SetupFields from './running/SetupFields.vue';
import type { Picks, Setup } from './running/use-setup.js';
import { Workers } from './running/workers.js';
import AblationStudy from './studies/AblationStudy.vue';
import SweepStudy from './studies/SweepStudy.vue';
import TuningStudy from './studies/TuningStudy.vue';
import TabPanels from './TabPanels.vue';

const { setup } = defineProps<{ setup: Setup; broken: boolean }>();
const emit = defineEmits<{
  pick: [change: Partial<Picks>];
  write: [path: string, value: number];
}>();

const workers = new Workers();
onScopeDispose(() => workers.close());
const { run, before, again } = useSimulation(workers, () => setup);

const TABS = [
  { name: 'Battles', icon: 'battle' },
  { name: 'Sweep', icon: 'chart' },
  { name: 'Ablation', icon: 'balance' },
  { name: 'Tuning', icon: 'target' },
];
</script>

<template>
  <section class="rates panel stack" aria-labelledby="lab-rates">
    <h2 id="lab-rates" class="visually-hidden">Who wins</h2>
    <SetupFields :setup="setup" @pick="emit('pick', $event)" />
    <WinRates :setup="setup" :run="run" :before="before" :broken="broken" @again="again" />
  </section>
  <section class="studies panel stack" aria-labelledby="lab-studies">
    <h2 id="lab-studies" class="visually-hidden">A closer look</h2>
    <TabPanels label="Studies" :tabs="TABS">
      <template #Battles>
        <template v-if="run.report && run.status !== 'failed'">
          <CampaignFigures
            v-if="'campaign' in run.report"
            :report="run.report"
            :before="before && 'campaign' in before ? before : null"
          />
          <BattleFigures
            v-else
            :report="run.report"
            :before="before && 'encounter' in before ? before : null"
          />
          <button
            class="save button quiet small"
            @click="
              download(`${subjectOf(run.report)}.json`, `${JSON.stringify(run.report, null, 2)}\n`)
            "
          >
            <GameIcon name="save" />Save the figures as JSON
          </button>
        </template>
        <p v-else class="flavour">
          {{
            run.status === 'running'
              ? 'The first battles are under way…'
              : 'There are no figures to show.'
          }}
        </p>
      </template>
      <template #Sweep
        ><SweepStudy :key="setup.encounter.key" v-bind="{ setup, workers, broken }"
      /></template>
      <template #Ablation>
        <p v-if="setup.isCampaign" class="flavour">
          Ablation looks at one fight. Choose one as the encounter.
        </p>
        <AblationStudy v-else :key="setup.encounter.key" v-bind="{ setup, workers, broken }" />
      </template>
      <template #Tuning>
        <TuningStudy
          :key="setup.encounter.key"
          v-bind="{ setup, workers, broken }"
          @write="(path, value) => emit('write', path, value)"
        />
      </template>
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
