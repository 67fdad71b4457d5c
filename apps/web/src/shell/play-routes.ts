import type { RouteRecordRaw } from 'vue-router';

declare module 'vue-router' {
  interface RouteMeta {
    title?: string;
    /** A route with an icon is listed in the header. */
    icon?: string;
  }
}

/** The screens that need only a `Host`, and so are in an exported game too. */
// prettier-ignore
export const PLAY_ROUTES: RouteRecordRaw[] = [
  { path: '/', name: 'home', alias: '/index.html', component: () => import('../home/HomePage.vue'), meta: { title: 'Play', icon: 'battle' } },
  { path: '/party/:rulesetKey/:encounterKey?', component: () => import('../party/PartyPage.vue'), props: true, meta: { title: 'Party' } },
  { path: '/games/:id', component: () => import('../game/GamePage.vue'), props: true, meta: { title: 'Battle' } },
];

export const LOST_ROUTE: RouteRecordRaw = {
  path: '/:unknown(.*)*',
  component: () => import('../ui/LostPage.vue'),
  meta: { title: 'No such page' },
};
