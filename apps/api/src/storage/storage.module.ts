import { Module } from '@nestjs/common';
import { EntryStore } from './entry-store.js';
import { GameFinder } from './game-finder.js';
import { GameStore } from './game-store.js';

@Module({
  providers: [GameStore, GameFinder, EntryStore],
  exports: [GameStore, GameFinder, EntryStore],
})
export class StorageModule {}
