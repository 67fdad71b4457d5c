import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { Bots } from './bots.js';
import { Timekeeper } from './timekeeper.js';

@Module({ imports: [StorageModule, GamesModule], providers: [Bots, Timekeeper] })
export class BotsModule {}
