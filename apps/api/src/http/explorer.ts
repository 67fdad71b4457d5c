import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { RequestHandler } from 'express';
import { hashOf } from '../secrets.js';

interface Page {
  readonly html: Buffer;
  readonly gzipped: Buffer;
  readonly headers: Readonly<Record<string, string>>;
}

/** GraphiQL as one file, so it is loaded and compressed once, when it is first asked for. */
async function makePage(file: URL): Promise<Page> {
  const html = await readFile(file, 'utf8');
  const script = html.slice(
    html.indexOf('<script>') + '<script>'.length,
    html.lastIndexOf('</script>'),
  );
  const policy = [
    "default-src 'self' data:",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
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

/** Gives a browser that opens the API's address a schema explorer. It fetches nothing from elsewhere. */
export function explorer(file: URL): RequestHandler {
  let page: Promise<Page> | undefined;
  return (request, response, next) => {
    if (request.method !== 'GET' || request.accepts('json', 'html') !== 'html') return next();
    (page ??= makePage(file)).then(({ html, gzipped, headers }) => {
      response.set(headers).vary('Accept').type('html');
      if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(gzipped);
      else response.send(html);
    }, next);
  };
}
