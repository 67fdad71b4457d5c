import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { GamesModule } from '../games/games.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { Commands } from './commands.js';
import { CommandsResolver } from './commands.resolver.js';

/** What people do in a game. */
@Module({
  imports: [CatalogueModule, GamesModule, StorageModule],
  providers: [Commands, CommandsResolver],
  exports: [Commands],
})
export class CommandsModule {}
