// Pictures and sounds are read with their rules, and known by their digests. So no request names a path.
import { createHash } from 'node:crypto';
import type { MediaAddress, MediaFile } from '@turnwright/session/internal/look';
import type { RequestHandler } from 'express';
import type { OwnRules } from '../settings.js';

interface MediaIndex {
  /** By digest. */
  readonly files: ReadonlyMap<string, MediaFile>;
  /** By the key of their rules. */
  readonly addresses: ReadonlyMap<string, readonly MediaAddress[]>;
}

export function indexMedia(own: ReadonlyMap<string, OwnRules>): MediaIndex {
  const files = new Map<string, MediaFile>();
  const addressOf = ([path, file]: [string, MediaFile]): MediaAddress => {
    const digest = createHash('sha256').update(file.bytes).digest('hex').slice(0, 32);
    files.set(digest, file);
    return { path, url: `media/${digest}` };
  };
  const addresses = [...own].map(
    ([key, { media = [] }]) => [key, [...media].map(addressOf)] as const,
  );
  return { files, addresses: new Map(addresses) };
}

export function serveMedia(find: (digest: string) => MediaFile | undefined): RequestHandler {
  return (request, response) => {
    const file = find(request.path.slice(1));
    if (!file || !['GET', 'HEAD'].includes(request.method)) return void response.sendStatus(404);
    const { buffer, byteOffset, length } = file.bytes;
    response.set({
      'Content-Type': file.type,
      'Cache-Control': 'public, max-age=31536000, immutable',
      // An SVG that is opened as a page runs no script, and fetches nothing.
      'Content-Security-Policy':
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
      // A game of one's own may stand on another site.
      'Cross-Origin-Resource-Policy': 'cross-origin',
      'Accept-Ranges': 'bytes',
    });
    // Safari plays no sound from a server that cannot give a part of it.
    const ranges = request.range(length);
    const part = typeof ranges === 'object' && ranges.length === 1 ? ranges[0] : undefined;
    const { start = 0, end = length - 1 } = part ?? {};
    if (part) response.status(206).set('Content-Range', `bytes ${start}-${end}/${length}`);
    response.send(Buffer.from(buffer, byteOffset + start, end - start + 1));
  };
}
