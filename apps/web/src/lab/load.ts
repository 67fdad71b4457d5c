import { defineComponent, h, type Component } from 'vue';

/** The lab's page, once its files are read. */
export async function loadLab(): Promise<Component> {
  const [{ default: LabPage }, { openFiles }] = await Promise.all([
    import('./LabPage.vue'),
    import('./workspace/files.js'),
  ]);
  const files = await openFiles();
  return defineComponent(() => () => h(LabPage, { files }));
}
