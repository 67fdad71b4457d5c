import { Module } from '@nestjs/common';
import { HealthController } from './health.controller.js';
import { ServerResolver } from './server.resolver.js';

@Module({ controllers: [HealthController], providers: [ServerResolver] })
export class ServerModule {}
