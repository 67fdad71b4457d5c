import { Injectable } from '@nestjs/common';
import { AbstractGraphQLDriver, type GqlModuleOptions } from '@nestjs/graphql';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from 'apollo-server-core';
import { ApolloServer } from 'apollo-server-express';
import { formatError } from '../errors.js';
import { Caller, languagesAsked } from '../graphql/caller.js';
import { chargeForFields } from '../graphql/field-costs.js';
import { Settings } from '../settings.js';
import { ClientPolicy } from './client-policy.js';
import { Transports } from './transports.js';

/**
 * The only file that knows Apollo Server 3, which is past its end of life. It runs the operations
 * that `Transports` has read from HTTP requests and checked, and everything optional in it is off.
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
    const apollo = (this.#apollo = new ApolloServer({
      schema,
      context: ({ req }) =>
        new Caller(
          this.policy.credentialsIn(req.headers),
          this.policy.addressOf(req),
          languagesAsked(req.headers),
        ),
      formatError: (error) => formatError(this.settings.log, error),
      cache: 'bounded',
      persistedQueries: false,
      introspection: true,
      debug: false,
      stopOnTerminationSignals: false,
      plugins: [
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
    }));
    await apollo.start();
    this.transports.open(path!, schema!, async ({ query, operationName, variables }, req) => {
      const { data, errors } = await apollo.executeOperation(
        { query, operationName: operationName ?? undefined, variables: variables ?? undefined },
        // It brings its own copy of Express's types.
        { req } as never,
      );
      return { errors, data };
    });
  }

  async stop(): Promise<void> {
    await this.#apollo?.stop();
  }
}
