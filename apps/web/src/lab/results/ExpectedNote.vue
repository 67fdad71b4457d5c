<script setup lang="ts">
import { between, capitalise, roundPercent } from '@turnwright/protocols/internal/wording';
import type { Interval } from '@turnwright/simulation';
import { standingIn } from '@turnwright/simulation/internal/lab';
import { computed } from 'vue';
import GameIcon from '../../ui/GameIcon.vue';

const { share, expected } = defineProps<{ share: number; expected: Interval }>();
const standing = computed(() => standingIn(expected, share));
</script>

<template>
  <span :class="standing === 'within' ? 'good' : 'bad'">
    <GameIcon :name="standing === 'within' ? 'check' : 'warning'" />
    {{ capitalise(standing) }} the expected {{ between(expected, roundPercent) }}
  </span>
</template>
