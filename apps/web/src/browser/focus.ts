import { nextTick, watch, type Ref } from 'vue';

/** For a control that goes as it is used. The keyboard moves to `area`, and not to the top of the page. */
export async function keepFocusIn(area?: HTMLElement | null): Promise<void> {
  await nextTick();
  (area?.isConnected ? area : document.querySelector('main'))?.focus({ preventScroll: true });
}

/**
 * The controls in `area` come and go with the turns. When the one in focus goes, the keyboard moves
 * to the area itself, and from there to the next `[data-first]` to appear.
 */
export function useFocusKeeper(
  area: Readonly<Ref<HTMLElement | undefined>>,
  phase: () => string,
): void {
  watch(
    [phase, area],
    () => {
      const { activeElement } = document;
      if (activeElement !== area.value && !activeElement?.matches('body, main')) return;
      const next = area.value?.querySelector<HTMLElement>('[data-first]') ?? area.value;
      next?.focus({ preventScroll: true });
    },
    { flush: 'post' },
  );
}
