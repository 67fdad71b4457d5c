import { Module } from '@nestjs/common';
import { StorageModule } from '../storage/storage.module.js';
import { EventsResolver } from './events.resolver.js';
import { Feeds } from './feeds.js';

@Module({ imports: [StorageModule], providers: [Feeds, EventsResolver], exports: [Feeds] })
export class EventsModule {}
