import { defineComponent, h, type Component } from 'vue';
import { config } from 'zod/v4/core';

/**
 * As the rules' schema is built, zod tries `new Function`, which the content security policy reports.
 * Bundling may reorder static imports, so only a dynamic one is sure to come after the setting.
 */
export async function loadLab(): Promise<Component> {
  config({ jitless: true });
  const [{ default: LabPage }, { openFiles }] = await Promise.all([
    import('./LabPage.vue'),
    import('./workspace/files.js'),
  ]);
  const files = await openFiles();
  return defineComponent(() => () => h(LabPage, { files }));
}
