import { Controller, Get, Header, ServiceUnavailableException } from '@nestjs/common';
import { Database } from '../storage/database.js';

@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get()
  @Header('Cache-Control', 'no-store')
  async health(): Promise<{ status: string }> {
    if (await this.database.isHealthy()) return { status: 'ok' };
    throw new ServiceUnavailableException({
      status: 'unavailable',
      reason: 'the database cannot be used. The log says why',
    });
  }
}
