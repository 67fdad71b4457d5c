<script setup lang="ts">
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { onBeforeUnmount, onMounted, ref, watch } from 'vue';
import MessageText from '../ui/MessageText.vue';
import { look } from './look.js';
import { changeBetween, diagnosticOf, type Mark } from './marks.js';

/** An editor with each of `marks` at its place, and in a list under it. `--height` sizes it. */
const {
  label,
  language,
  marks,
  file = '',
} = defineProps<{
  label: string;
  language: Extension;
  marks: readonly Mark[];
  /** Each file has its own undo and cursor. */
  file?: string;
}>();
const text = defineModel<string>({ required: true });
const emit = defineEmits<{ submit: [] }>();

const parent = ref<HTMLElement>();
let editor: EditorView;

function submit(): boolean {
  emit('submit');
  return true;
}

function showMarks(): void {
  const { state } = editor;
  editor.dispatch(
    setDiagnostics(
      state,
      marks.map((mark) => diagnosticOf(state.doc, mark)),
    ),
  );
}

function goTo(mark: Mark): void {
  const { from, to } = diagnosticOf(editor.state.doc, mark);
  editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  editor.focus();
}

const newState = (): EditorState =>
  EditorState.create({
    doc: text.value,
    extensions: [
      language,
      look,
      lineNumbers(),
      lintGutter(),
      history(),
      highlightActiveLine(),
      // Tab is left to move the focus. Ctrl+] and Ctrl+[ indent.
      keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) text.value = state.doc.toString();
      }),
    ],
  });

onMounted(() => {
  editor = new EditorView({ state: newState(), parent: parent.value });
  showMarks();
});
onBeforeUnmount(() => editor.destroy());

const others = new Map<string, EditorState>();

watch([text, () => file], ([next], [, last]) => {
  if (file !== last) {
    others.set(last, editor.state);
    editor.setState(others.get(file) ?? newState());
    editor.dispatch({ scrollIntoView: true });
    showMarks();
  }
  const shown = editor.state.doc.toString();
  if (next === shown) return;
  editor.dispatch({ changes: changeBetween(shown, next), annotations: isolateHistory.of('full') });
});
watch(() => marks, showMarks, { flush: 'post' });
// The list takes its room from the editor, and would otherwise cover the line being typed.
watch(
  () => marks.length,
  () => editor.hasFocus && editor.dispatch({ scrollIntoView: true }),
  { flush: 'post' },
);
</script>

<template>
  <div class="code-editor">
    <div ref="parent" class="page"></div>
    <ul v-if="marks.length > 0" class="notice error" :aria-label="`Errors in: ${label}`">
      <li v-for="(mark, i) in marks" :key="i">
        <button class="bare" @click="goTo(mark)">
          <b class="bad">Line {{ mark.line }}:</b> <MessageText :text="mark.message" />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.code-editor {
  --page: light-dark(var(--raised), var(--sunken));
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5rem;
  height: var(--height, 22rem);
}
.page {
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: 0.45rem;
  background: var(--page);
}
.page:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
ul {
  max-height: 7.5rem;
  overflow-y: auto;
  padding-block: 0.3rem;
}
button {
  width: 100%;
  padding: 0.15rem 0;
  font-size: 0.95rem;
  text-align: left;
  overflow-wrap: anywhere;
}
button:hover b {
  text-decoration: underline;
}
</style>
