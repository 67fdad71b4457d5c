import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { move, stopTimers, toMove } from './playing.js';

const CROWD = fileURLToPath(new URL('crowd.yaml', import.meta.url));

test.use({ viewport: { width: 360, height: 640 } });

/** The words that run over two lines, and the texts that an ellipsis cuts short. */
const brokenWords = (page: Page) =>
  page.evaluate(() => {
    const broken: string[] = [];
    const texts = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      const holder = text.parentElement!;
      if (holder.closest('.visually-hidden')) continue;
      if (
        getComputedStyle(holder).textOverflow === 'ellipsis' &&
        holder.scrollWidth > holder.clientWidth
      )
        broken.push(text.data);
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });

test('five heroes stand in one row, and no word is broken or cut short', async ({
  page,
  serve,
}) => {
  await page.goto((await serve('--rules', CROWD)).url);
  await page.getByRole('button', { name: 'Fight: Kennels' }).click();
  await toMove(page);
  const boxes = await page
    .locator('.side:first-child .figure')
    .evaluateAll((figures) => figures.map((one) => one.getBoundingClientRect().toJSON()));
  expect(boxes.map(({ top, width }) => [top, Math.round(width)])).toEqual(
    Array(5).fill([boxes[0].top, Math.round(boxes[0].width)]),
  );
  await expect.poll(() => brokenWords(page)).toEqual([]);

  await page.getByRole('button', { name: 'Houndmaster', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('Spellcraft Modifier');
  expect(await brokenWords(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await move(page);
  await page.getByRole('button', { name: 'Concede' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await page.getByRole('button', { name: 'Replay' }).waitFor();
  expect(await brokenWords(page)).toEqual([]);
});

test("a shop's toast leaves the way on in sight, and a hero's card names her style", async ({
  page,
  serve,
}) => {
  await page.goto((await serve('--rules', CROWD)).url);
  await page.getByRole('button', { name: 'Begin Market' }).click();
  await expect(page.getByRole('article', { name: 'Annalyn' })).toContainText('Style: Wary');
  await stopTimers(page);
  const moveOn = page.getByRole('button', { name: 'Move on' });
  await moveOn.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await page.getByRole('button', { name: 'Tip the juggler' }).click();
  const toast = page.locator('.toast').filter({ hasText: 'Gold ×2' });
  const [note, way] = [(await toast.boundingBox())!, (await moveOn.boundingBox())!];
  expect(note.y + note.height).toBeLessThan(way.y);
});
