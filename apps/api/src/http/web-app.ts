import { existsSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import express, { type RequestHandler } from 'express';
import helmet from 'helmet';

const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

/** The paths in apps/web/src/routes.ts. A test holds the two together. */
const APP_ROUTES = /^(\/(arena|lab|console|games\/[^/]+|party(\/[^/]+){1,2}))?\/?$/;

export function securityHeaders(): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      // The defaults would upgrade requests to https, and people serve on plain http.
      useDefaults: false,
      directives: {
        'default-src': ["'self'"],
        'script-src': ["'self'"],
        'worker-src': ["'self'"],
        // CodeMirror and the charts write styles inline.
        'style-src': ["'self'", "'unsafe-inline'"],
        'img-src': ["'self'", 'data:'],
        // The lab's workspace holds its sounds itself.
        'media-src': ["'self'", 'data:'],
        'object-src': ["'none'"],
        'base-uri': ["'self'"],
        'form-action': ["'self'"],
        'frame-ancestors': ["'none'"],
      },
    },
    referrerPolicy: { policy: 'no-referrer' },
    // That is for whatever ends TLS to decide.
    strictTransportSecurity: false,
    xFrameOptions: { action: 'deny' },
  });
}

/** The page finds its files by a relative address, so a proxy may serve the app under any folder. */
function pageAt(file: string, path: string): string {
  const up = '../'.repeat(path.split('/').length - 2);
  return readFileSync(file, 'utf8').replace('<base href="./"', `<base href="./${up}"`);
}

/** The built web app. At a path that is not its own, it comes with 404 and says that there is no such page. */
export function webApp(folder: string): RequestHandler {
  const root = resolve(folder);
  const page = join(root, 'index.html');
  // Vite names what it puts there by content.
  const assets = join(root, 'assets') + sep;
  const files = express.static(root, {
    index: false,
    redirect: false,
    setHeaders: (response, file) =>
      response.setHeader('Cache-Control', file.startsWith(assets) ? CACHE_FOR_EVER : REVALIDATE),
  });
  return (request, response, next) => {
    const { method, path } = request;
    if (!['GET', 'HEAD'].includes(method) || /^\/(graphql|health|metrics)\/?$/.test(path))
      return next();
    files(request, response, () => {
      const isOwn = APP_ROUTES.test(path);
      if (!isOwn && (path.startsWith('/assets/') || /\.\w+$/.test(path))) return next();
      if (!isOwn) response.status(404);
      response.set('Cache-Control', REVALIDATE);
      if (existsSync(page)) return response.type('html').send(pageAt(page, path));
      response.status(404).type('text').send('The web app is not built. Run `npm run build`.\n');
    });
  };
}
