import type { RouteRecordRaw } from 'vue-router';
import { LOST_ROUTE, PLAY_ROUTES } from './shell/play-routes.js';

// One route a line, in the order of the header.
// prettier-ignore
export const routes: RouteRecordRaw[] = [
  ...PLAY_ROUTES,
  { path: '/arena', component: () => import('./arena/ArenaPage.vue'), meta: { title: 'page-arena', icon: 'arena', isInEnglish: true } },
  { path: '/lab', component: async () => (await import('./lab/load.js')).loadLab(), meta: { title: 'page-lab', icon: 'flask', isInEnglish: true } },
  { path: '/console', component: () => import('./console/ConsolePage.vue'), meta: { title: 'page-console', icon: 'scroll', isInEnglish: true } },
  LOST_ROUTE,
];
