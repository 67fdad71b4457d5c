/** Two clicks on one control that are further apart than this are both meant. */
const DOUBLE_CLICK_MS = 250;

const labelOf = (target: EventTarget | null): string | undefined => {
  const control = target instanceof Element ? target.closest('button, a') : null;
  return control?.getAttribute('aria-label') ?? control?.textContent ?? undefined;
};

let last = { time: -Infinity, label: undefined as string | undefined };
let isDeliberate = false;
addEventListener(
  'click',
  ({ timeStamp: time, target }) => {
    const label = labelOf(target);
    isDeliberate =
      label !== undefined && label === last.label && time - last.time > DOUBLE_CLICK_MS;
    last = { time, label };
  },
  { capture: true },
);

/**
 * For a capturing listener. The second half of a double click, or a held key, could otherwise land
 * on the next turn's button in the same place, and make a move that nobody meant.
 */
export function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  const repeated =
    'key' in event
      ? event.repeat && event.key === 'Enter'
      : event.detail > 0 && event.detail % 2 === 0 && !isDeliberate;
  if (!repeated || (event.target as Element).closest('input, select')) return;
  event.preventDefault();
  event.stopPropagation();
}
