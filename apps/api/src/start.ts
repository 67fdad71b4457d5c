import 'reflect-metadata';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import { AppModule } from './app.module.js';
import { Timekeeper } from './bots/timekeeper.js';
import { Catalogue } from './catalogue/catalogue.js';
import { ApiError, reasonOf } from './errors.js';
import { admission } from './http/admission.js';
import { Transports } from './http/transports.js';
import { securityHeaders, webApp } from './http/web-app.js';
import { Settings, StartError, type OwnRules, type ServerOptions } from './settings.js';
import { Database } from './storage/database.js';
import { LANGUAGE_HEADER } from './graphql/caller.js';
import { serveMedia } from './catalogue/media.js';

type Offered = ReadonlyMap<string, OwnRules>;

export interface RunningServer {
  /** With the real port, and no closing slash. */
  readonly url: string;
  /** A path, or an address with no password. */
  readonly database: string;
  /** Offers the rules that `read` gives, in place of the last. If it throws, that is logged, and they stay. */
  reloadRules(read: () => Offered | Promise<Offered>): Promise<void>;
  /** Finishes the work in hand, then lets go of the port and the database. */
  close(): Promise<void>;
}

function asStartError(error: unknown, { host, port }: Settings): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') {
    return new StartError(`port ${port} is taken. Give --port another, or 0 for any free one`);
  }
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return error;
  return new StartError(`cannot listen on ${host}, port ${port}: ${reasonOf(error)}`);
}

/** Comes first, so that a start that cannot listen makes no database. */
async function tryPort(settings: Settings): Promise<void> {
  const trial = createServer((socket) => socket.destroy());
  await once(trial.listen(settings.port, settings.host), 'listening').catch((error: unknown) => {
    throw asStartError(error, settings);
  });
  await once(trial.close(), 'close');
}

/** env-paths throws as it loads for a user with no home, as in some containers and system services. */
async function usualDatabase(): Promise<string> {
  const { default: envPaths } = await import('env-paths').catch(() => {
    throw new StartError('this user has no home folder to keep the games in. Give --database');
  });
  return join(envPaths('turnwright', { suffix: '' }).data, 'games.sqlite');
}

function urlOf({ address, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}

/** Resolves once the server is ready. Throws a `StartError` for what its operator can mend. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = new Settings(options);
  await tryPort(settings);
  const database = await Database.open(options.database ?? (await usualDatabase()), settings);
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.with(settings, database),
    // Nest's logger prints stack traces, and its body parser would run ahead of the rate limit.
    { logger: false, bodyParser: false, abortOnError: false },
  );
  app.set('etag', false);
  app.getHttpServer().keepAliveTimeout = settings.waits.keepAlive;
  app.use(securityHeaders(), admission(settings), compression());
  app.use(
    '/media',
    serveMedia((digest) => app.get(Catalogue).file(digest)),
  );
  if (settings.webFolder !== undefined) app.use(webApp(settings.webFolder));
  app.enableCors({
    origin: settings.allowedOrigins.includes('*') || [...settings.allowedOrigins],
    methods: ['GET', 'POST'],
    allowedHeaders: [
      'authorization',
      'x-api-key',
      LANGUAGE_HEADER,
      'content-type',
      'apollo-require-preflight',
    ],
    exposedHeaders: ['retry-after'],
    maxAge: 7200,
  });

  const stop = async (): Promise<void> => {
    app.get(Timekeeper).stop();
    await app.get(Transports).close();
    await app.close();
    await database.close();
  };
  try {
    await app.listen(settings.port, settings.host);
  } catch (error) {
    await stop();
    if (error instanceof ApiError) throw new StartError(`cannot write to ${database.name}`);
    throw asStartError(error, settings);
  }
  const reload: RunningServer['reloadRules'] = async (read) => {
    try {
      const rulesets = await read();
      await app.get(Catalogue).offer(rulesets);
      settings.log.info({ rulesets: [...rulesets.keys()] }, 'reloaded the rules');
    } catch (error) {
      settings.log.error(
        { reason: reasonOf(error) },
        'cannot reload the rules, so the old ones stay',
      );
    }
  };
  let reloaded = Promise.resolve();
  let stopped: Promise<void> | undefined;
  return {
    url: urlOf(app.getHttpServer().address() as AddressInfo),
    database: database.name,
    reloadRules: (read) => (reloaded = reloaded.then(() => reload(read))),
    close: () => (stopped ??= stop()),
  };
}
