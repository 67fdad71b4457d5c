import { Injectable } from '@nestjs/common';
import { AbstractGraphQLDriver, type GqlModuleOptions } from '@nestjs/graphql';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
  type PluginDefinition,
} from 'apollo-server-core';
import { ApolloServer } from 'apollo-server-express';
import type { RequestHandler } from 'express';
import { formatError } from '../errors.js';
import { ClientPolicy } from '../http/client-policy.js';
import { Transports } from '../http/transports.js';
import { Settings } from '../settings.js';
import { Caller } from './caller.js';
import { chargeForFields } from './field-costs.js';

/** The middleware has narrowed `Accept` to one type. Apollo would say `application/json` to either. */
const answerAsAccepted: PluginDefinition = {
  requestDidStart: async () => ({
    async willSendResponse({ request, response }) {
      response.http?.headers.set('Content-Type', request.http!.headers.get('accept')!);
    },
  }),
};

/**
 * The only file that knows Apollo Server 3, which is past its end of life. It runs HTTP requests
 * that `Transports` has already checked, and everything optional in it is off.
 */
@Injectable()
export class ApolloDriver extends AbstractGraphQLDriver {
  #apollo: ApolloServer | undefined;

  constructor(
    private readonly transports: Transports,
    private readonly policy: ClientPolicy,
    private readonly settings: Settings,
  ) {
    super();
  }

  async start({ schema, path }: GqlModuleOptions): Promise<void> {
    chargeForFields(schema!);
    this.#apollo = new ApolloServer({
      schema,
      context: ({ req }) =>
        new Caller(this.policy.credentialsIn(req.headers), this.policy.addressOf(req)),
      formatError: (error) => formatError(this.settings.log, error),
      // No cookie grants anything, a GET cannot mutate, and a POST must be JSON. urql sends plain GETs.
      csrfPrevention: false,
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
        answerAsAccepted,
      ],
    });
    await this.#apollo.start();
    const off = { cors: false, bodyParserConfig: false, disableHealthCheck: true };
    // It brings its own copy of Express's types.
    const run = this.#apollo.getMiddleware({ path, ...off }) as unknown as RequestHandler;
    this.transports.open(path!, schema!, run);
  }

  async stop(): Promise<void> {
    await this.#apollo?.stop();
  }
}
