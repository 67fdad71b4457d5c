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
  { path: '/arena', component: () => import('./arena/ArenaPage.vue'), meta: { title: 'Arena', icon: 'arena' } },
  { path: '/lab', component: async () => (await import('./lab/load.js')).loadLab(), meta: { title: 'Lab', icon: 'flask' } },
  { path: '/console', component: () => import('./console/ConsolePage.vue'), meta: { title: 'Console', icon: 'scroll' } },
  { path: '/:unknown(.*)*', component: () => import('./shell/LostPage.vue'), meta: { title: 'No such page' } },
];
