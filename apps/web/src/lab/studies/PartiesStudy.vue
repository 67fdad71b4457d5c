<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import type { PartiesReport } from '@turnwright/simulation';
import { partiesConclusion } from '@turnwright/simulation/internal/lab';
import { computed, ref } from 'vue';
import { colourOf } from '../../characters/team-colour.js';
import ReportWarnings from '../results/ReportWarnings.vue';
import RateBars from './RateBars.vue';
import StudyForm from './StudyForm.vue';
import { useStudy, type StudyProps } from './use-study.js';

const props = defineProps<StudyProps>();

const study = useStudy(
  props,
  (team) => `Every mix of ${classes.value.join(', ')} for ${titleOf(team)}. ${props.setup.words}`,
  async (lab, { ruleset, options }, team): Promise<PartiesReport | null> => {
    const report = await lab.parties(ruleset, { ...options, team, classes: classes.value });
    return report.parties.length > 0 ? report : null;
  },
);
const { run, team } = study;

const conclusion = computed(() => run.answer && partiesConclusion(run.answer.report).join(' '));

const picked = ref<string[] | null>(null);
/** The team's own, until others that these rules have are picked. */
const classes = computed({
  get(): string[] {
    const known = props.setup.info.classes.map(({ key }) => key);
    const { members = [] } =
      props.setup.encounter.teams.find(({ key }) => key === team.value) ?? {};
    const wanted = picked.value?.every((key) => known.includes(key))
      ? picked.value
      : members.map((member) => member.class);
    return known.filter((key) => wanted.includes(key));
  },
  set: (keys) => (picked.value = keys),
});
</script>

<template>
  <StudyForm
    :study="study"
    verb="Rank"
    purpose="Try every mix of some classes in a team's places."
    :conclusion="conclusion"
  >
    <fieldset>
      <legend class="muted">Classes</legend>
      <label v-for="{ key, name } in setup.info.classes" :key="key" class="class line">
        <input v-model="classes" type="checkbox" :value="key" /> <bdi>{{ name }}</bdi>
      </label>
    </fieldset>
    <template v-if="run.answer" #answer>
      <ReportWarnings :warnings="run.answer.report.warnings" />
      <RateBars
        label="Parties, best first"
        :colour="colourOf(run.answer.question.setup.teams, run.answer.report.team)"
        :rates="run.answer.report.parties.map((one) => ({ ...one, name: one.classes.join(', ') }))"
      />
    </template>
  </StudyForm>
</template>

<style scoped>
.class {
  gap: 0.3rem;
  margin-right: 0.4rem;
}
</style>
