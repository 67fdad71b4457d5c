import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { EventsModule } from '../events/events.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { GameResolver } from './game.resolver.js';
import { Games } from './games.js';
import { History } from './history.js';
import { EventsResolver } from './events.resolver.js';

/** Stored games, and what a caller may see of one. */
@Module({
  imports: [CatalogueModule, EventsModule, StorageModule],
  providers: [EventsResolver, GameResolver, Games, History],
  exports: [Games],
})
export class GamesModule {}
