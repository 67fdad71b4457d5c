// Whether a request has come by a way that the operator meant: under which name, and through whom.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { RequestHandler } from 'express';
import { isLoopback, isNearby } from '../addresses.js';
import type { Settings } from '../settings.js';
import { reject } from './middleware.js';

const PROXY_HEADERS = ['x-forwarded-for', 'forwarded', 'x-real-ip'];

const UNDECLARED_PROXY =
  'a proxy passed this request on, and all its visitors would share the limits of one address. ' +
  'Start the server with --trust-proxy 1, or as many as stand in front';

const UNKNOWN_HOST =
  'this server does not go by the name in the Host header. Start it with --allow-host NAME, or ' +
  'behind a proxy with --trust-proxy 1';

/** Any site can point its own name at 127.0.0.1, and its pages could then use a server there. */
function acceptsHost(settings: Settings, { headers, socket }: IncomingMessage): boolean {
  const { allowedHosts, trustedProxies, host } = settings;
  const isMeantForOthers = Boolean(trustedProxies) || !isLoopback(socket.localAddress ?? '');
  if (headers.host === undefined || (isMeantForOthers && allowedHosts.length === 0)) return true;
  const name = headers.host.replace(/\.?(:\d*)?$/, '').toLowerCase();
  return (
    isIP(name.replace(/^\[(.*)\]$/, '$1')) > 0 ||
    name.endsWith('.localhost') ||
    ['localhost', hostname(), host, ...allowedHosts].some((own) => own.toLowerCase() === name)
  );
}

/** Null if the request may come in. */
export function whyNotAdmitted(settings: Settings, request: IncomingMessage): string | null {
  const { headers, socket } = request;
  if (settings.trustedProxies === undefined && PROXY_HEADERS.some((name) => name in headers)) {
    settings.warnHourly(UNDECLARED_PROXY, { address: socket.remoteAddress });
    // A proxy far away may be the visitor's own, as in an office.
    if (isNearby(socket.remoteAddress ?? '')) return UNDECLARED_PROXY;
  }
  if (acceptsHost(settings, request)) return null;
  settings.warnHourly(UNKNOWN_HOST, { host: headers.host });
  return UNKNOWN_HOST;
}

export function admission(settings: Settings): RequestHandler {
  return (request, response, next) => {
    const reason = whyNotAdmitted(settings, request);
    if (reason === null) return next();
    reject(response, 403, reason);
  };
}
