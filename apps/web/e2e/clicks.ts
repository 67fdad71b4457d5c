import type { Locator } from '@playwright/test';

/**
 * Gives a function that clicks where the control stands now. Each click is one more of a run, and
 * is stamped `gap` milliseconds after the last, however long the machine really takes.
 */
export async function runOfClicks(control: Locator, gap: number) {
  await control.hover();
  const box = (await control.boundingBox())!;
  const input = await control.page().context().newCDPSession(control.page());
  const start = Date.now();
  let clickCount = 0;
  return async () => {
    const timestamp = (start + gap * clickCount++) / 1000;
    const click = { x: box.x + 20, y: box.y + 10, button: 'left', clickCount, timestamp } as const;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await input.send('Input.dispatchMouseEvent', { type, ...click });
  };
}
