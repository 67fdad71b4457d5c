<script setup lang="ts">
import { computed } from 'vue';
import { query } from '../api/client.js';
import TroublePage from '../api/TroublePage.vue';
import { useLoaded } from '../api/use-loaded.js';
import { RosterDocument } from '../generated/graphql.js';
import LostPage from '../shell/LostPage.vue';
import LoadingNote from '../ui/LoadingNote.vue';
import PartyForm from './PartyForm.vue';

/** With no encounter, it sets up a skirmish. */
const { rulesetKey, encounterKey = '' } = defineProps<{
  rulesetKey: string;
  encounterKey?: string;
}>();

const { data, error, reload } = useLoaded(
  () => ({ key: rulesetKey }),
  (variables) => query(RosterDocument, variables),
);
const encounter = computed(() =>
  data.value?.ruleset?.encounters.find(({ key }) => key === encounterKey),
);
</script>

<template>
  <TroublePage v-if="error" :error="error" @retry="reload" />
  <LoadingNote v-else-if="!data">Mustering the party…</LoadingNote>
  <LostPage v-else-if="!data.ruleset || (encounterKey && !encounter)" />
  <PartyForm
    v-else
    :key="`${data.ruleset.key} ${encounterKey}`"
    :ruleset="data.ruleset"
    :encounter="encounter"
  />
</template>
