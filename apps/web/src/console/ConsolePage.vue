<script setup lang="ts">
import PageHeading from '../ui/PageHeading.vue';
import InfiltrationPanel from './InfiltrationPanel.vue';
import PlayerPanel from './PlayerPanel.vue';
import ScriptPanel from './ScriptPanel.vue';
</script>

<template>
  <PageHeading title="The console"
    >Write a script in either classic protocol, and the server runs it as you type.</PageHeading
  >
  <div class="console">
    <ScriptPanel />
    <PlayerPanel />
    <InfiltrationPanel />
  </div>
</template>

<style scoped>
.console {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
  gap: 1rem;
}
.script {
  grid-column: 1 / -1;
}
</style>
