<script setup lang="ts">
import { plural } from '@turnwright/protocols/internal/wording';
import { findingsOf, reportPage } from '@turnwright/simulation';
import { computed } from 'vue';
import { download } from '../../browser/download.js';
import GameIcon from '../../ui/GameIcon.vue';
import StudyForm from './StudyForm.vue';
import { useStudy, type StudyProps } from './use-study.js';

const props = defineProps<StudyProps>();

const study = useStudy(
  props,
  () => `On all of ${props.setup.rules.file}: battles until sure, seed ${props.setup.options.seed}`,
  (lab, { ruleset, options: { seed } }) => lab.overview(ruleset, { seed }),
);
const overview = computed(() => study.run.answer?.report);
</script>

<template>
  <StudyForm
    :study="study"
    verb="Report"
    purpose="Study the whole game, and get one page to send to a colleague."
    :conclusion="overview ? `After ${plural(overview.battles, 'battle')}:` : null"
    teamless
  >
    <template v-if="overview" #answer>
      <ul class="findings stack snug breakable" aria-label="Findings">
        <li v-for="finding in findingsOf(overview)" :key="finding">{{ finding }}</li>
      </ul>
      <button class="button" @click="download('report.html', reportPage(overview))">
        <GameIcon name="save" />Save the report, with its figures
      </button>
    </template>
  </StudyForm>
</template>

<style scoped>
.findings {
  padding-left: 1.2rem;
  list-style: disc;
}
</style>
