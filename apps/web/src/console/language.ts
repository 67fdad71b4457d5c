import { StreamLanguage } from '@codemirror/language';
import type { Extension } from '@codemirror/state';

/** Colours for both protocols. It judges nothing: errors come from the server. */
export const scriptLanguage: Extension = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null;
    const before = stream.string.slice(Math.max(0, stream.pos - 40), stream.pos).trim();
    if (before === '' && stream.match(/^#.*/)) return 'comment';
    if (
      before === ''
        ? stream.match(/^[a-z_]+/i)
        : before.endsWith(',') && stream.match(/^[a-z_]+(?=\s*:)/i)
    )
      return 'keyword';
    if (stream.eat(/[|:,]/)) return 'separator';
    if (stream.match(/^[+-]?[\d.]+\s*(?=[|:,]|$)/)) return 'number';
    stream.match(/^[^|:,]+/);
    return null;
  },
});
