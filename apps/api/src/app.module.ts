import { Module, type DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { BotsModule } from './bots/bots.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { CatalogueModule } from './catalogue/catalogue.module.js';
import { ClassicModule } from './classic/classic.module.js';
import { CommandsModule } from './commands/commands.module.js';
import { EstimatesModule } from './estimates/estimates.module.js';
import { EVENT_TYPES } from './events/event.types.js';
import { EventsModule } from './events/events.module.js';
import { GamesModule } from './games/games.module.js';
import { ApolloDriver } from './http/apollo.driver.js';
import { ClientPolicy } from './http/client-policy.js';
import { Transports } from './http/transports.js';
import { LobbyModule } from './lobby/lobby.module.js';
import { Metrics } from './metrics.js';
import { ServerModule } from './server/server.module.js';
import { Settings } from './settings.js';
import { Database } from './storage/database.js';

@Module({
  imports: [
    GraphQLModule.forRoot({
      driver: ApolloDriver,
      autoSchemaFile: true,
      sortSchema: true,
      buildSchemaOptions: { orphanedTypes: EVENT_TYPES },
    }),
    BotsModule,
    CampaignsModule,
    CatalogueModule,
    ClassicModule,
    CommandsModule,
    EstimatesModule,
    EventsModule,
    GamesModule,
    LobbyModule,
    ServerModule,
  ],
})
export class AppModule {
  static with(settings: Settings, database: Database): DynamicModule {
    return {
      module: AppModule,
      global: true,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Database, useValue: database },
        Metrics,
        ClientPolicy,
        Transports,
      ],
      exports: [Settings, Database, Metrics, ClientPolicy, Transports],
    };
  }
}
