<script setup lang="ts">
/** Each prop is the words for one of the marks that the lab's charts share. */
defineProps<{ interval?: string | false; expected?: string | false; last?: string | false }>();
</script>

<template>
  <p v-if="interval || expected || last" class="legend row muted" aria-hidden="true">
    <span v-if="interval"><i class="interval"></i>{{ interval }}</span>
    <span v-if="expected"><i class="expected"></i>{{ expected }}</span>
    <span v-if="last"><i class="last"></i>{{ last }}</span>
  </p>
</template>

<style scoped>
.legend {
  gap: 0 1rem;
  font-size: 0.85rem;
}
i {
  display: inline-block;
  width: 1.1rem;
  margin-right: 0.35rem;
  vertical-align: middle;
}
.interval {
  border-top: 2px solid var(--ink);
}
.expected {
  height: 0.7rem;
  background: color-mix(in srgb, var(--accent) 28%, transparent);
}
.last {
  border-top: 2px dashed var(--ink);
}
</style>
