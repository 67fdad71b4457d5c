<script setup lang="ts">
import CodeEditor from '../../editor/CodeEditor.vue';
import type { Mark } from '../../editor/marks.js';
import { isSheet } from '../workspace/file.js';
import { rulesLanguage } from './language.js';

defineProps<{ file: string; marks: readonly Mark[] }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <CodeEditor
    v-model="text"
    :label="isSheet(file) ? 'Sheet' : 'Rules'"
    :language="isSheet(file) ? [] : rulesLanguage"
    :file="file"
    :marks="marks"
  />
</template>
