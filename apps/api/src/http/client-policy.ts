import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { OperationDefinitionNode } from 'graphql';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '../errors.js';
import { credentialsOf, type Credentials } from '../secrets.js';
import type { Settings } from '../settings.js';

export class RateLimited extends ApiError {
  constructor(
    limit: number,
    readonly seconds: number,
  ) {
    super('RATE_LIMITED', `one address may send ${limit} requests a minute. Wait ${seconds} s`);
  }
}

/** One IPv6 customer has a whole /64, and can send from any address in it. */
function networkOf(address: string): string {
  if (!isIPv6(address) || !ipaddr.IPv6.isValid(address)) return address;
  const ip = ipaddr.IPv6.parse(address);
  if (ip.isIPv4MappedAddress()) return ip.toIPv4Address().toString();
  return `${ip.toNormalizedString().split(':', 4).join(':')}::/64`;
}

/** A client's address, rate limit and origin: the same for HTTP and WebSocket. */
export class ClientPolicy {
  readonly #limiter: RateLimiterMemory | null;
  /** A page tries again every few seconds, and one line an hour says as much. */
  readonly #loggedOrigins = new LRUCache<string, true>({ max: 100, ttl: 3_600_000 });

  constructor(private readonly settings: Settings) {
    const points = settings.rateLimit;
    this.#limiter = points > 0 ? new RateLimiterMemory({ points, duration: 60 }) : null;
  }

  /** Counted from the right of `X-Forwarded-For`, since a client can write what it likes on the left. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    const chain = [...forwarded.map((hop) => hop.trim()).filter(Boolean), socket.remoteAddress];
    return networkOf(chain[Math.max(0, chain.length - 1 - this.settings.trustedProxies)] ?? '');
  }

  credentialsIn(headersOrParams: Readonly<Record<string, unknown>>): Credentials {
    return credentialsOf(headersOrParams, this.settings.apiKeyHash);
  }

  /** Takes back one request, for a socket that has since shown the API key. */
  async uncountRequest(address: string): Promise<void> {
    await this.#limiter?.reward(address);
  }

  /** Returns the error to answer with, once the address is over its rate limit. The API key has none. */
  async countRequest(address: string, { hasApiKey }: Credentials): Promise<RateLimited | null> {
    if (hasApiKey) return null;
    try {
      await this.#limiter?.consume(address);
      return null;
    } catch (refused) {
      const seconds = Math.ceil((refused as RateLimiterRes).msBeforeNext / 1000);
      return new RateLimited(this.settings.rateLimit, seconds);
    }
  }

  /** Never with the query or its variables, which hold seeds, invites and keys. */
  logOperation(
    address: string,
    over: 'http' | 'ws',
    { operation, name }: OperationDefinitionNode,
  ): void {
    this.settings.log.debug({ address, over, operation, name: name?.value }, 'an operation');
  }

  /** Browsers apply no CORS to WebSockets, so the server must. Other clients send no origin. */
  mayOpenSocket({ headers }: IncomingMessage): boolean {
    const { origin } = headers;
    if (origin === undefined) return true;
    if (this.settings.allowedOrigins.some((allowed) => allowed === '*' || allowed === origin))
      return true;
    const host = (this.settings.trustedProxies > 0 && headers['x-forwarded-host']) || headers.host;
    if (URL.canParse(origin) && new URL(origin).host === host) return true;
    if (!this.#loggedOrigins.has(origin)) {
      this.#loggedOrigins.set(origin, true);
      this.settings.log.warn(
        { origin, host },
        "refused a socket, since its page's origin is not this host. Have a proxy pass Host on " +
          '(in nginx: proxy_set_header Host $http_host), or give the origin to --allow-origin',
      );
    }
    return false;
  }
}
