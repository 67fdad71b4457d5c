<script setup lang="ts">
import type { Interval } from '@turnwright/simulation';
import { standingIn } from '@turnwright/simulation/internal/lab';
import { computed } from 'vue';
import GameIcon from '../../ui/GameIcon.vue';
import { between, roundPercent } from '../figures.js';

const { share, expected } = defineProps<{ share: number; expected: Interval }>();
const standing = computed(() => standingIn(expected, share));
</script>

<template>
  <span :class="standing === 'Within' ? 'good' : 'bad'">
    <GameIcon :name="standing === 'Within' ? 'check' : 'warning'" />
    {{ standing }} the expected {{ between(expected, roundPercent) }}
  </span>
</template>
