import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { yaml } from '@codemirror/lang-yaml';
import { Facet, type Extension } from '@codemirror/state';
import {
  Decoration,
  keymap,
  type EditorView,
  MatchDecorator,
  ViewPlugin,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { highlightingFor } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { placeBetween } from './place.js';
import { suggestionsAt } from './suggestions.js';

const WORD = /[\p{L}\p{N}_]*/u;

/** Gives the rules as they last loaded. */
export const loadedRules = Facet.define<() => unknown>();

export function completeRules(context: CompletionContext): CompletionResult | null {
  const { from, text } = context.matchBefore(WORD)!;
  const before = context.state.sliceDoc(0, from);
  // Typing a number is no time for a list of names.
  const isInvited = text === '' ? /\p{L}\.$|[(,] ?'$/u.test(before.slice(-3)) : !/^\d/.test(text);
  if (!isInvited && !context.explicit) return null;
  const after = context.state.sliceDoc(context.pos).replace(WORD, '');
  const place = placeBetween(before, after);
  if (!place) return null;
  const options = suggestionsAt({ ...place, loaded: context.state.facet(loadedRules)[0]?.() }).map(
    (option) =>
      option.type === 'key' && !after.startsWith(':')
        ? { ...option, apply: `${option.label}: ` }
        : option,
  );
  return { from, options, validFor: /^\p{L}[\p{L}\p{N}_]*$/u };
}

// YAML's grammar knows only text, and numbers and dice are what a designer looks for.
const numberFinder = new MatchDecorator({
  regexp: /#.*|(?<![\p{L}\p{N}_])(\d*d\d+|\d+(?:\.\d+)?)\b/gu,
  decoration: ([, number], { state }) =>
    number ? Decoration.mark({ class: highlightingFor(state, [tags.number]) ?? '' }) : null,
});

const numbers = ViewPlugin.define<{ marks: DecorationSet; update(update: ViewUpdate): void }>(
  (view) => ({
    marks: numberFinder.createDeco(view),
    update(update) {
      this.marks = numberFinder.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** YAML's grammar indents only within a mapping that has begun, and not after the key that opens one. */
function indentAfterKey(view: EditorView): boolean {
  const { head, empty } = view.state.selection.main;
  const { from, text } = view.state.doc.lineAt(head);
  const lead = /^( *(?:- +)*)[^\s#][^#]*: *(?: #.*)?$/.exec(text.slice(0, head - from))?.[1];
  if (lead === undefined || !empty) return false;
  view.dispatch(view.state.replaceSelection(`\n${' '.repeat(lead.length + 2)}`), {
    scrollIntoView: true,
    userEvent: 'input',
  });
  return true;
}

export const rulesLanguage: Extension = [
  yaml(),
  numbers,
  autocompletion({ override: [completeRules], icons: false }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    { key: 'Enter', run: indentAfterKey },
  ]),
];
