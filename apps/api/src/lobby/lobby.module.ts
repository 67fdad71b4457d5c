import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { GamesModule } from '../games/games.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { ListingResolver } from './listing.resolver.js';
import { Lobby } from './lobby.js';
import { LobbyResolver } from './lobby.resolver.js';
import { Pruner } from './pruner.js';
import { Rematches } from './rematches.js';

/** How games begin, are found, and are cleared away. */
@Module({
  imports: [CatalogueModule, GamesModule, StorageModule],
  providers: [ListingResolver, Lobby, LobbyResolver, Pruner, Rematches],
})
export class LobbyModule {}
