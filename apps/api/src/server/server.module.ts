import { Module } from '@nestjs/common';
import { HealthController } from './health.controller.js';
import { MetricsController } from './metrics.controller.js';
import { ServerResolver } from './server.resolver.js';

@Module({ controllers: [HealthController, MetricsController], providers: [ServerResolver] })
export class ServerModule {}
