import type { RouteRecordRaw } from 'vue-router';

declare module 'vue-router' {
  interface RouteMeta {
    title?: string;
    /** A route with an icon is listed in the header. */
    icon?: string;
  }
}

// One route a line, in the order of the header.
// prettier-ignore
export const routes: RouteRecordRaw[] = [
  { path: '/:unknown(.*)*', component: () => import('./shell/LostPage.vue'), meta: { title: 'No such page' } },
];
