import type { Ruleset } from '@turnwright/game-core';
import { LRUCache } from 'lru-cache';
import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';
import { hashOf } from './secrets.js';
import { WAITS, type Waits } from './waits.js';
import { type Media } from '@turnwright/session/internal/look';

/** A designer's rules, with the pictures and sounds that they name. */
export interface OwnRules extends Ruleset {
  readonly media?: Media;
}

export interface ServerOptions {
  /** 0 picks a free one. */
  readonly port?: number;
  readonly host?: string;
  /** A SQLite file or a `postgres://` address. The default is in the user's data folder. */
  readonly database?: string;
  /** Served beside the built-in rulesets. One with a built-in's key takes its place. */
  readonly rulesets?: ReadonlyMap<string, OwnRules>;
  readonly apiKey?: string;
  /** Games left alone for this long are deleted. By default all stay. */
  readonly keepDays?: number;
  /** The megabytes that all games made without the API key may take. */
  readonly guestStorage?: number;
  /** The built `bot-worker.js`, for a server that is run from its source. */
  readonly botWorker?: URL;
  /** The built explorer's page, likewise. */
  readonly explorer?: URL;
  /** Requests a minute from one address. 0 is off. */
  readonly rateLimit?: number;
  /** Other sites whose pages may call the API. `*` is any. */
  readonly allowedOrigins?: readonly string[];
  /** The names that it goes by, beside this machine's own. */
  readonly allowedHosts?: readonly string[];
  /** How many proxies stand in front, each adding to `X-Forwarded-For`. Left out, one nearby is refused. */
  readonly trustedProxies?: number;
  /** The built web app. */
  readonly webFolder?: string;
  readonly logLevel?: LevelWithSilent;
  /** The default is stderr. */
  readonly logTo?: DestinationStream;
  readonly waits?: Partial<Waits>;
}

/** Why the server cannot start, in one line for whoever started it. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

/** The options, with their defaults filled in. */
export class Settings {
  readonly port: number;
  readonly host: string;
  readonly rulesets: ReadonlyMap<string, OwnRules>;
  readonly apiKeyHash: string | undefined;
  readonly keepDays: number | undefined;
  readonly guestBytes: number;
  readonly botWorker: URL;
  readonly explorer: URL;
  readonly rateLimit: number;
  readonly allowedOrigins: readonly string[];
  readonly allowedHosts: readonly string[];
  readonly trustedProxies: number | undefined;
  readonly webFolder: string | undefined;
  readonly waits: Waits;
  readonly log: Logger;
  readonly #warned = new LRUCache<string, true>({ max: 100, ttl: 3_600_000 });

  constructor(options: ServerOptions) {
    this.port = options.port ?? 4000;
    this.host = options.host ?? '127.0.0.1';
    this.rulesets = options.rulesets ?? new Map();
    if (options.apiKey !== undefined && !/^[ -~]+$/.test(options.apiKey)) {
      throw new StartError(
        'the API key travels in an HTTP header, so it may have only ASCII letters, digits and punctuation',
      );
    }
    this.apiKeyHash = options.apiKey === undefined ? undefined : hashOf(options.apiKey);
    this.keepDays = options.keepDays;
    this.guestBytes = (options.guestStorage ?? 1000) * 1_000_000;
    // The API's build and the CLI's both put these beside this file.
    this.botWorker = options.botWorker ?? new URL('./bot-worker.js', import.meta.url);
    this.explorer = options.explorer ?? new URL('./explorer/index.html', import.meta.url);
    this.rateLimit = options.rateLimit ?? 6000;
    this.allowedOrigins = options.allowedOrigins ?? [];
    this.allowedHosts = options.allowedHosts ?? [];
    this.trustedProxies = options.trustedProxies;
    this.webFolder = options.webFolder;
    this.waits = { ...WAITS, ...options.waits };
    this.log = pino({ level: options.logLevel ?? 'info' }, options.logTo ?? process.stderr);
  }

  /** For what clients cause again and again, where one line an hour says as much. */
  warnHourly(message: string, details: object = {}): void {
    if (this.#warned.has(message)) return;
    this.#warned.set(message, true);
    this.log.warn(details, message);
  }
}
