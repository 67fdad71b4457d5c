import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { OperationDefinitionNode } from 'graphql';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { isNearby, networkOf } from '../addresses.js';
import { ApiError } from '../errors.js';
import { credentialsOf, type Credentials } from '../secrets.js';
import { Settings } from '../settings.js';
import { whyNotAdmitted } from './admission.js';

export class RateLimited extends ApiError {
  constructor(
    limit: number,
    readonly seconds: number,
  ) {
    super('RATE_LIMITED', `one address may send ${limit} requests a minute. Wait ${seconds} s`);
  }
}

/** A client's address, rate limit and origin: the same for HTTP and WebSocket. */
@Injectable()
export class ClientPolicy {
  readonly #limiter: RateLimiterMemory | null;

  constructor(private readonly settings: Settings) {
    const points = settings.rateLimit;
    const duration = settings.waits.rateWindow / 1000;
    this.#limiter = points > 0 ? new RateLimiterMemory({ points, duration }) : null;
  }

  /** Counted from the right of `X-Forwarded-For`, since a client can write what it likes on the left. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    const chain = [...forwarded.map((hop) => hop.trim()).filter(Boolean), socket.remoteAddress];
    const { trustedProxies = 0 } = this.settings;
    return networkOf(chain[Math.max(0, chain.length - 1 - trustedProxies)] ?? '');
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
      // A proxy that adds no header cannot be told from a busy client.
      if (isNearby(address))
        this.settings.warnHourly(
          'an address has reached the rate limit. If it is a proxy, have it send X-Forwarded-For, ' +
            'and count it in --trust-proxy',
          { address },
        );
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
  mayOpenSocket(request: IncomingMessage): boolean {
    if (whyNotAdmitted(this.settings, request) !== null) return false;
    const { headers } = request;
    const { origin } = headers;
    if (origin === undefined) return true;
    if (this.settings.allowedOrigins.some((allowed) => allowed === '*' || allowed === origin))
      return true;
    const host = (this.settings.trustedProxies && headers['x-forwarded-host']) || headers.host;
    if (URL.canParse(origin) && new URL(origin).host === host) return true;
    this.settings.warnHourly(
      "refused a socket, since its page's origin is not this host. Have a proxy pass Host on " +
        '(in nginx: proxy_set_header Host $http_host), or give the origin to --allow-origin',
      { origin, host },
    );
    return false;
  }
}
