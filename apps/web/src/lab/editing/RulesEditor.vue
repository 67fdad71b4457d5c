<script setup lang="ts">
import CodeEditor from '../../editor/CodeEditor.vue';
import type { Mark } from '../../editor/marks.js';
import { isSheet } from '../workspace/file.js';
import type { KeptFile } from '../workspace/files.js';
import { loadedRules, rulesLanguage } from './language.js';

const { loaded } = defineProps<{
  file: KeptFile;
  marks: readonly Mark[];
  loaded: object | undefined;
}>();
const language = [rulesLanguage, loadedRules.of(() => loaded)];
const text = defineModel<string>({ required: true });
</script>

<template>
  <CodeEditor
    v-model="text"
    :label="isSheet(file.name) ? 'Sheet' : 'Rules'"
    :language="isSheet(file.name) ? [] : language"
    :file="`${file.id} ${isSheet(file.name)}`"
    :marks="marks"
  />
</template>
