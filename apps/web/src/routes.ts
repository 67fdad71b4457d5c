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
  { path: '/', component: () => import('./home/HomePage.vue'), meta: { title: 'Play', icon: 'battle' } },
  { path: '/party/:rulesetKey/:encounterKey?', component: () => import('./party/PartyPage.vue'), props: true, meta: { title: 'Party' } },
  { path: '/games/:id', component: () => import('./game/GamePage.vue'), props: true, meta: { title: 'Battle' } },
  { path: '/:unknown(.*)*', component: () => import('./shell/LostPage.vue'), meta: { title: 'No such page' } },
];
