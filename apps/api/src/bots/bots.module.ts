import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { Bots } from './bots.js';

@Module({ imports: [StorageModule, GamesModule], providers: [Bots] })
export class BotsModule {}
