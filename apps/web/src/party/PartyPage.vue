<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import ErrorPage from '../host/ErrorPage.vue';
import { useHost } from '../host/host.js';
import LostPage from '../ui/LostPage.vue';
import LoadingNote from '../ui/LoadingNote.vue';
import { useLoaded } from '../requests/use-answer.js';
import PartyForm from './PartyForm.vue';
import { shownRoster } from './draft.js';
import { useLook } from '../look/look.js';

/** With no encounter, it sets up a skirmish. */
const { rulesetKey, encounterKey = '' } = defineProps<{
  rulesetKey: string;
  encounterKey?: string;
}>();

const roster = useLoaded(() => rulesetKey, useHost().roster);
const ruleset = computed(() => roster.value && shownRoster(roster.value));
useLook(() => roster.value?.look);
const encounter = computed(() => ruleset.value?.encounters.find(({ key }) => key === encounterKey));
</script>

<template>
  <ErrorPage v-if="roster.error" :error="roster.error" @retry="roster.reload" />
  <LoadingNote v-else-if="!roster.value && roster.busy">{{ say('party-loading') }}</LoadingNote>
  <LostPage v-else-if="!roster.value || (encounterKey && !encounter)" />
  <PartyForm
    v-else
    :key="`${roster.value.key} ${encounterKey}`"
    :ruleset="ruleset!"
    :encounter="encounter"
  />
</template>
