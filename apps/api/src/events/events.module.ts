import { Module } from '@nestjs/common';
import { StorageModule } from '../storage/storage.module.js';
import { Feeds } from './feeds.js';

@Module({ imports: [StorageModule], providers: [Feeds], exports: [Feeds] })
export class EventsModule {}
