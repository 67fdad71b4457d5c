import type { Page } from '@playwright/test';

/** Replaces all that an editor holds, as pasting would. */
export async function paste(page: Page, editor: string, text: string) {
  await page.getByRole('textbox', { name: editor }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** The lines of the editor that carry an error's mark. */
export function markedLines(page: Page) {
  return page.locator('.cm-line', { has: page.locator('.cm-lintRange-error') });
}
