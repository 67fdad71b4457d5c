import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { RequestHandler } from 'express';
import { hashOf } from '../secrets.js';

interface Page {
  readonly html: Buffer;
  readonly gzipped: Buffer;
  readonly headers: Readonly<Record<string, string>>;
}

/** GraphiQL as one file of 9 MB, so it is loaded and compressed once, when it is first asked for. */
async function makePage(): Promise<Page> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const html = renderGraphiQL({
    title: 'Turnwright API',
    subscriptionsProtocol: 'WS',
    defaultQuery: '{\n  rulesets {\n    key\n    name\n  }\n}\n',
    // Headers hold tokens.
    shouldPersistHeaders: false,
  }).trim();
  const script = html.slice(
    html.indexOf('<script>') + '<script>'.length,
    html.lastIndexOf('</script>'),
  );
  const policy = [
    "default-src 'self' data:",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    "frame-ancestors 'none'",
  ];
  return {
    html: Buffer.from(html),
    gzipped: await promisify(gzip)(html),
    headers: {
      'Content-Security-Policy': policy.join('; '),
      'Cache-Control': 'no-cache',
      ETag: `W/"${hashOf(html)}"`,
    },
  };
}

let page: Promise<Page> | undefined;

/** Gives a browser that opens the API's address a schema explorer. It fetches nothing from elsewhere. */
export const explorer: RequestHandler = (request, response, next) => {
  if (request.method !== 'GET' || request.accepts('json', 'html') !== 'html') return next();
  (page ??= makePage()).then(({ html, gzipped, headers }) => {
    response.set(headers).vary('Accept').type('html');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(gzipped);
    else response.send(html);
  }, next);
};
