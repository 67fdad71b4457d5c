import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import express, { type RequestHandler } from 'express';
import helmet from 'helmet';

const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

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

/** The built web app. Any path that does not look like a file is one of its own routes. */
export function webApp(folder: string): RequestHandler {
  const root = resolve(folder);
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
    if (!['GET', 'HEAD'].includes(method) || /^\/(graphql|health)\/?$/.test(path)) return next();
    files(request, response, () => {
      if (path.startsWith('/assets/') || /\.\w+$/.test(path)) return next();
      response.set('Cache-Control', REVALIDATE);
      if (existsSync(join(root, 'index.html'))) return response.sendFile('index.html', { root });
      response.status(404).type('text').send('The web app is not built. Run `npm run build`.\n');
    });
  };
}
