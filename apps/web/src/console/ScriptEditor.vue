<script setup lang="ts">
import CodeEditor from '../editor/CodeEditor.vue';
import type { Mark } from '../editor/marks.js';
import { scriptLanguage } from './language.js';

defineProps<{ marks: readonly Mark[] }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <CodeEditor v-model="text" label="Script" :language="scriptLanguage" :marks="marks" />
</template>
