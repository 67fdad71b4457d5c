import { Controller, Get, Header, ServiceUnavailableException } from '@nestjs/common';
import { Connection } from '../storage/connection.js';

@Controller('health')
export class HealthController {
  constructor(private readonly connection: Connection) {}

  @Get()
  @Header('Cache-Control', 'no-store')
  async health(): Promise<{ status: string }> {
    if (await this.connection.isHealthy()) return { status: 'ok' };
    throw new ServiceUnavailableException({
      status: 'unavailable',
      reason: 'the database cannot be used. The log says why',
    });
  }
}
