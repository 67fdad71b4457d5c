<script setup lang="ts">
import type { NewCharacter, StatView } from '@turnwright/game-core';
import { canGrow, say } from '@turnwright/protocols/internal/wording';
import { computed, ref, shallowRef, watch } from 'vue';
import { explain } from '../requests/errors.js';
import { useHost, type Roster } from '../host/host.js';
import TalentDialog from '../characters/TalentDialog.vue';
import GameIcon from '../ui/GameIcon.vue';
import StatList from '../characters/StatList.vue';
import { allStatsOf } from '../characters/stats.js';
import { useLoaded } from '../requests/use-answer.js';
import { shown } from '../look/shown.js';

const { ruleset, character } = defineProps<{
  ruleset: Roster;
  character: NewCharacter;
  name: string;
}>();
const emit = defineEmits<{ talents: [talents: string[]] }>();

const isChoosing = ref(false);

const host = useHost();
const preview = useLoaded(
  () => [ruleset.key, character] as const,
  (asked) => host.preview(...asked),
);
const hero = computed(() => preview.value && shown(preview.value, ruleset.look));
const stats = computed(() => (hero.value ? allStatsOf(hero.value) : []));

const before = shallowRef<StatView[]>([]);
watch(stats, (_now, old) => (before.value = old));
</script>

<template>
  <p v-if="preview.error" class="notice error" role="alert">{{ explain(preview.error) }}</p>
  <StatList v-else :stats="stats" :before="before" :rolled="hero?.rolled" />
  <template v-if="hero?.talentTree?.length">
    <button
      type="button"
      class="button small"
      :class="{ primary: canGrow(hero) }"
      aria-haspopup="dialog"
      @click="isChoosing = true"
    >
      <GameIcon name="star" />{{
        say('talents-with-points-to-spend', { points: hero.talentPoints })
      }}
    </button>
    <!-- A form cannot lie inside the party's. -->
    <Teleport to="body">
      <TalentDialog
        v-if="isChoosing"
        :name="name"
        :character="hero"
        :closed="preview.busy"
        @take="emit('talents', [...(character.talents ?? []), $event])"
        @close="isChoosing = false"
      >
        <button type="button" class="button quiet" @click="emit('talents', [])">
          {{ say('talents-start-over') }}
        </button>
      </TalentDialog>
    </Teleport>
  </template>
</template>
