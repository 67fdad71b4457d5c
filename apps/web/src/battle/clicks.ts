/**
 * For a capturing listener. The second half of a double click, or a held key, could otherwise land
 * on the next turn's button in the same place, and make a move that nobody meant.
 */
export function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  const repeated =
    'key' in event
      ? event.repeat && event.key === 'Enter'
      : event.detail > 0 && event.detail % 2 === 0;
  if (!repeated || (event.target as Element).closest('input, select')) return;
  event.preventDefault();
  event.stopPropagation();
}
