import type { MessageId } from '@turnwright/protocols/internal/wording';
import type { RouteRecordRaw } from 'vue-router';

declare module 'vue-router' {
  interface RouteMeta {
    title?: Extract<MessageId, `page-${string}`>;
    /** A route with an icon is listed in the header. */
    icon?: string;
    isInEnglish?: boolean;
  }
}

/** The screens that need only a `Host`, and so are in an exported game too. */
// prettier-ignore
export const PLAY_ROUTES: RouteRecordRaw[] = [
  { path: '/', name: 'home', alias: '/index.html', component: () => import('../home/HomePage.vue'), meta: { title: 'page-play', icon: 'battle' } },
  { path: '/party/:rulesetKey/:encounterKey?', component: () => import('../party/PartyPage.vue'), props: true, meta: { title: 'page-party' } },
  { path: '/games/:id', component: () => import('../game/GamePage.vue'), props: true, meta: { title: 'page-battle' } },
];

export const LOST_ROUTE: RouteRecordRaw = {
  path: '/:unknown(.*)*',
  component: () => import('../ui/LostPage.vue'),
  meta: { title: 'page-lost' },
};
