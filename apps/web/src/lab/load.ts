import type { Component } from 'vue';
import { config } from 'zod/v4/core';

/**
 * As the rules' schema is built, zod tries `new Function`, which the content security policy reports.
 * Bundling may reorder static imports, so only a dynamic one is sure to come after the setting.
 */
export async function loadLab(): Promise<Component> {
  config({ jitless: true });
  return (await import('./LabPage.vue')).default;
}
