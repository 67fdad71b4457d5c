import { nextTick } from 'vue';

/** For a control that goes as it is used. The keyboard moves to `area`, and not to the top of the page. */
export async function keepFocusIn(area?: HTMLElement | null): Promise<void> {
  await nextTick();
  (area?.isConnected ? area : document.querySelector('main'))?.focus({ preventScroll: true });
}
