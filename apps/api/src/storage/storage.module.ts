import { Module } from '@nestjs/common';
import { EntryStore } from './entry-store.js';
import { GameStore } from './game-store.js';

@Module({ providers: [GameStore, EntryStore], exports: [GameStore, EntryStore] })
export class StorageModule {}
