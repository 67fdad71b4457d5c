import { Injectable } from '@nestjs/common';
import { AbstractGraphQLDriver, type GqlModuleOptions } from '@nestjs/graphql';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from 'apollo-server-core';
import { ApolloServer } from 'apollo-server-express';
import type { RequestHandler } from 'express';
import { presentError } from '../errors.js';
import { Doors } from '../http/doors.js';
import { Settings } from '../settings.js';
import { Caller, tokenHashOf } from './caller.js';
import { meter } from './meter.js';

/**
 * The only file that knows Apollo Server 3, which is past its end of life. It runs HTTP requests
 * that `Doors` has already let in, and everything optional in it is off.
 */
@Injectable()
export class ApolloDriver extends AbstractGraphQLDriver {
  #apollo: ApolloServer | undefined;

  constructor(
    private readonly doors: Doors,
    private readonly settings: Settings,
  ) {
    super();
  }

  async start({ schema, path }: GqlModuleOptions): Promise<void> {
    meter(schema!);
    this.#apollo = new ApolloServer({
      schema,
      context: ({ req }) => new Caller(tokenHashOf(req.headers.authorization)),
      formatError: (error) => presentError(this.settings.log, error),
      csrfPrevention: true,
      cache: 'bounded',
      allowBatchedHttpRequests: false,
      persistedQueries: false,
      introspection: true,
      debug: false,
      stopOnTerminationSignals: false,
      plugins: [
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
    });
    await this.#apollo.start();
    const off = { cors: false, bodyParserConfig: false, disableHealthCheck: true };
    // It brings its own copy of Express's types.
    const run = this.#apollo.getMiddleware({ path, ...off }) as unknown as RequestHandler;
    this.doors.open(path!, schema!, run);
  }

  async stop(): Promise<void> {
    await this.#apollo?.stop();
  }
}
