import { Module } from '@nestjs/common';
import { DeadlineStore } from './deadline-store.js';
import { EntryStore } from './entry-store.js';
import { GameFinder } from './game-finder.js';
import { GameStore } from './game-store.js';

@Module({
  providers: [GameStore, GameFinder, EntryStore, DeadlineStore],
  exports: [GameStore, GameFinder, EntryStore, DeadlineStore],
})
export class StorageModule {}
