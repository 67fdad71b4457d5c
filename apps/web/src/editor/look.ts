import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// Every colour is one of the page's own, so the editor follows the theme.

const frame = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--accent)' },
  '.cm-line': { padding: '0 0.6rem 0 0.3rem' },
  '.cm-gutters': { border: 'none', background: 'var(--page)', color: 'var(--ink-soft)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.2em', padding: '0 0 0 0.4em' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine': {
    background: 'color-mix(in srgb, var(--accent) 8%, transparent)',
  },
  '.cm-gutter-lint': { width: '1.1em' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '0.5em 0.25em' },
  '.cm-lint-marker-error': {
    content: 'normal',
    width: '0.6em',
    height: '0.6em',
    rotate: '45deg',
    background: 'var(--danger)',
  },
  '.cm-lintRange-error': {
    background: 'var(--danger-soft)',
    textDecoration: 'underline wavy var(--danger)',
    textUnderlineOffset: '0.25em',
  },
  '.cm-lintPoint-error:after': { borderBottomColor: 'var(--danger)' },
  '.cm-tooltip': {
    border: '1px solid var(--line-strong)',
    borderRadius: '0.4rem',
    background: 'var(--raised)',
    boxShadow: 'var(--shadow)',
    color: 'var(--ink)',
  },
  '.cm-diagnostic, .cm-tooltip.cm-completionInfo': {
    maxWidth: 'min(22rem, 85vw)',
    padding: '0.4rem 0.6rem',
    font: '0.95rem/1.3 var(--text)',
  },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--danger)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    fontFamily: 'var(--mono)',
    borderRadius: 'inherit',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.25rem 0.6rem' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
});

const words = HighlightStyle.define([
  { tag: [tags.propertyName, tags.keyword], color: 'var(--accent)' },
  { tag: tags.number, color: 'var(--mana)', fontWeight: '700' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--ink-soft)', fontStyle: 'italic' },
  { tag: [tags.separator, tags.punctuation], color: 'var(--ink-soft)' },
]);

export const look: Extension = [frame, syntaxHighlighting(words)];
