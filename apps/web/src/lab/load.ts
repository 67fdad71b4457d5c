import { defineComponent, h, type Component } from 'vue';

/** The lab's page, once its files are read. */
export async function loadLab(): Promise<Component> {
  const [{ default: LabPage }, { openFiles }, { openMediaFiles }] = await Promise.all([
    import('./LabPage.vue'),
    import('./workspace/files.js'),
    import('./workspace/media-files.js'),
  ]);
  const [files, media] = await Promise.all([openFiles(), openMediaFiles()]);
  return defineComponent(() => () => h(LabPage, { files, media }));
}
