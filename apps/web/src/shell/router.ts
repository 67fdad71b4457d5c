import { createRouter, type Router, type RouteRecordRaw, type RouterHistory } from 'vue-router';

let appName = '';

export function setTitle(title: string | undefined): void {
  document.title = title ? `${title} · ${appName}` : appName;
}

export function createAppRouter(
  history: RouterHistory,
  routes: RouteRecordRaw[],
  name: string,
): Router {
  appName = name;
  const router = createRouter({
    history,
    routes,
    scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  });
  router.afterEach((to, from) => {
    if (to.path === from.path && from.matched.length > 0) return;
    setTitle(to.meta.title);
    // As after a full page load, the keyboard and screen readers start at the new page's top.
    if (from.matched.length > 0) document.querySelector('main')?.focus({ preventScroll: true });
  });
  return router;
}
