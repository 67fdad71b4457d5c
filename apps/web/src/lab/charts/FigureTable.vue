<script setup lang="ts">
import type { Row } from './rows.js';

defineProps<{ label: string; columns: readonly string[]; rows: readonly Row[] }>();
</script>

<template>
  <div class="figure-table" role="group" :aria-label="label" tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th v-for="column in columns" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ cells, changes, colour }, r) in rows" :key="r">
          <th scope="row">
            <i v-if="colour" :style="{ background: colour }"></i><bdi>{{ cells[0] }}</bdi>
          </th>
          <td v-for="(cell, c) in cells.slice(1)" :key="c" class="nowrap">
            <small v-if="changes?.[c + 1]" class="muted" aria-hidden="true">{{
              changes[c + 1]
            }}</small>
            {{ cell }}
            <span v-if="changes?.[c + 1]" class="visually-hidden"
              >, {{ changes[c + 1] }} since the last run</span
            >
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.figure-table {
  position: relative;
  overflow-x: auto;
  font-size: 0.95rem;
}
thead th {
  width: 17%;
}
thead th:first-child {
  width: auto;
}
tbody th {
  font-weight: 400;
}
i {
  display: inline-block;
  width: 0.55em;
  height: 0.55em;
  margin-right: 0.45em;
  border-radius: 50%;
}
small {
  margin-right: 0.25em;
}
@media (width < 42rem) {
  .table :is(th, td) {
    padding-inline: 0.25rem;
  }
  small {
    display: block;
    margin: 0;
    line-height: 1;
  }
}
</style>
