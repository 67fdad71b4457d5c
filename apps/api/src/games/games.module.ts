import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { EventsModule } from '../events/events.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { Commands } from './commands.js';
import { CommandsResolver } from './commands.resolver.js';
import { GameResolver } from './game.resolver.js';
import { Games } from './games.js';
import { History } from './history.js';
import { ListingResolver } from './listing.resolver.js';
import { Lobby } from './lobby.js';
import { Rematches } from './rematches.js';
import { Pruner } from './pruner.js';

@Module({
  imports: [StorageModule, CatalogueModule, EventsModule],
  providers: [
    Games,
    Lobby,
    Rematches,
    Commands,
    History,
    Pruner,
    GameResolver,
    CommandsResolver,
    ListingResolver,
  ],
  exports: [Games, Commands],
})
export class GamesModule {}
