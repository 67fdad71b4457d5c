import { say } from '@turnwright/protocols/internal/wording';
import { createRouter, type Router, type RouteRecordRaw, type RouterHistory } from 'vue-router';
import { setAppName, setTitle } from '../browser/title.js';
import { look, wearLook } from '../look/look.js';

export function createAppRouter(
  history: RouterHistory,
  routes: RouteRecordRaw[],
  name: string,
): Router {
  wearLook();
  setAppName(name);
  const router = createRouter({
    history,
    routes,
    scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  });
  router.afterEach((to, from) => {
    if (to.meta.isInEnglish && to.path !== from.path) look.value = null;
    if (to.path === from.path && from.matched.length > 0) return;
    setTitle(() => to.meta.title && say(to.meta.title));
    // As after a full page load, the keyboard and screen readers start at the new page's top.
    if (from.matched.length > 0) document.querySelector('main')?.focus({ preventScroll: true });
  });
  return router;
}
