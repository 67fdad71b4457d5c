<script setup lang="ts">
import type { Fault } from '@turnwright/game-core';
import { plural } from '@turnwright/protocols/internal/wording';
import { computed, defineAsyncComponent, ref } from 'vue';
import ConfirmDialog from '../../ui/ConfirmDialog.vue';
import GameIcon from '../../ui/GameIcon.vue';
import MessageText from '../../ui/MessageText.vue';
import { isSheet } from './file.js';
import FileNameDialog from './FileNameDialog.vue';
import MediaList from './MediaList.vue';
import type { Workspace } from './use-workspace.js';

const RulesEditor = defineAsyncComponent(() => import('../editing/RulesEditor.vue'));

const { workspace, fault } = defineProps<{ workspace: Workspace; fault: Fault | null }>();
const name = computed(() => workspace.shown.name);

const marks = computed(() => {
  const { problems, rules } = workspace;
  return fault && rules && problems.length === 0
    ? rules.placesOf([fault])
    : [...problems, ...workspace.look.flaws];
});
const shownMarks = computed(() => marks.value.filter(({ file }) => file === name.value));
const elsewhere = computed(() => marks.value.find(({ file }) => file !== name.value)?.file);

const status = computed(() => {
  const { flaws } = workspace.look;
  const problems = [...workspace.problems, ...flaws.filter(({ isWarning }) => !isWarning)];
  if (problems.length > 0)
    return { tone: 'bad', icon: 'warning', text: plural(problems.length, 'error') };
  if (fault) return { tone: 'bad', icon: 'warning', text: 'A fault in play' };
  if (flaws.length > 0)
    return { tone: 'accent', icon: 'warning', text: plural(flaws.length, 'warning') };
  return { tone: 'good', icon: 'check', text: 'No errors' };
});

const dialog = ref<'new' | 'rename' | 'remove' | null>(null);
const picker = ref<HTMLInputElement>();

const folderPicker = ref<HTMLInputElement>();

async function take({ target }: Event, use: (files: File[]) => Promise<void>): Promise<void> {
  const input = target as HTMLInputElement;
  if (input.files?.length) await use(Array.from(input.files));
  // Or else choosing the same file again would not count as a change.
  input.value = '';
}
</script>

<template>
  <section class="draft panel column breakable" aria-labelledby="draft-name">
    <div class="bar row">
      <h2 id="draft-name">
        <bdi>{{ name }}</bdi>
      </h2>
      <div class="tools wrap">
        <button class="button quiet small" @click="dialog = 'new'">New</button>
        <button class="button quiet small" @click="picker?.click()">Open</button>
        <button
          class="button quiet small"
          title="The folder of an RPG Maker project"
          @click="folderPicker?.click()"
        >
          Import
        </button>
        <button class="button quiet small" @click="workspace.download">Download</button>
        <button class="button quiet small" @click="workspace.openExample">Example</button>
        <button class="button quiet small" @click="dialog = 'rename'">Rename</button>
        <button class="button quiet small" @click="dialog = 'remove'">Remove</button>
      </div>
      <input
        ref="picker"
        type="file"
        accept=".yaml,.yml,.json,.csv,.tsv,.xlsx,image/*,audio/*"
        multiple
        hidden
        @change="take($event, workspace.open)"
      />
      <input
        ref="folderPicker"
        type="file"
        webkitdirectory
        hidden
        @change="take($event, workspace.importProject)"
      />
    </div>
    <div v-if="workspace.files.length > 1" class="files wrap tight" role="group" aria-label="Files">
      <button
        v-for="file in workspace.files"
        :key="file.name"
        class="button quiet small"
        :aria-pressed="file.name === name"
        @click="workspace.show(file.name)"
      >
        <GameIcon v-if="file.name === workspace.main?.name" name="flask" /><bdi>{{
          file.name
        }}</bdi>
      </button>
    </div>
    <MediaList v-if="workspace.media.all.size > 0" :media="workspace.media" class="bar" />
    <div
      v-if="workspace.notice"
      class="notice bar row"
      :class="{ error: workspace.notice.isError }"
    >
      <p role="alert"><MessageText :text="workspace.notice.text" /></p>
      <button class="button quiet small" @click="workspace.dismiss">Dismiss</button>
    </div>
    <p v-if="workspace.isShownGone" class="notice bar" role="alert">
      Another tab has removed this file. An edit brings it back.
    </p>
    <div class="editor">
      <RulesEditor
        :model-value="workspace.shown.text"
        :file="workspace.shown"
        :marks="shownMarks"
        :loaded="workspace.rules?.ruleset.definition"
        @update:model-value="workspace.edit"
      />
    </div>
    <p class="foot bar row muted">
      <span role="status" :class="status.tone"
        ><GameIcon :name="status.icon" /> {{ status.text }}</span
      >
      <button v-if="elsewhere" class="button quiet small" @click="workspace.show(elsewhere)">
        See <bdi>{{ elsewhere }}</bdi>
      </button>
      <button
        v-if="isSheet(name) && !workspace.parts.has(name)"
        class="button quiet small"
        @click="workspace.importSheet"
      >
        Write rules for this sheet
      </button>
      <span v-if="workspace.main && workspace.main.name !== name">
        The lab runs <bdi>{{ workspace.main.name }}</bdi>.
        <button v-if="!isSheet(name)" class="button quiet small" @click="workspace.run(name)">
          Run this file
        </button>
      </span>
      <span v-else class="hint">Ctrl+Space suggests. No file is sent to the server.</span>
    </p>
    <FileNameDialog v-if="dialog === 'new'" @name="workspace.create" @close="dialog = null" />
    <FileNameDialog
      v-if="dialog === 'rename'"
      :old="name"
      @name="workspace.rename"
      @close="dialog = null"
    />
    <ConfirmDialog
      v-if="dialog === 'remove'"
      :question="`Remove ${name} from the lab?`"
      yes="Remove it"
      @confirm="workspace.remove"
      @close="dialog = null"
    >
      Edits that you have not downloaded go with it.
    </ConfirmDialog>
  </section>
</template>

<style scoped>
.draft {
  gap: 0.5rem;
  padding-block: 0.7rem;
}
.bar {
  justify-content: space-between;
  gap: 0 0.75rem;
}
.tools .button {
  padding-inline: 0.45rem;
}
.files {
  max-height: 5rem;
  overflow-y: auto;
}
h2 {
  min-width: 0;
  font-size: 1.2rem;
}
.editor {
  --height: 100%;
  flex: 1 1 0;
  min-height: 0;
}
.foot {
  font-size: 0.9rem;
}
@media (width < 42rem) {
  .hint {
    display: none;
  }
  .tools .button {
    padding-inline: 0.2rem;
    font-size: 0.85rem;
  }
}
</style>
