import { Controller, Get, Header, Headers, Res, UnauthorizedException } from '@nestjs/common';
import type { Response } from 'express';
import { Metrics } from '../metrics.js';
import { credentialsOf } from '../secrets.js';
import { Settings } from '../settings.js';

@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly settings: Settings,
    private readonly metrics: Metrics,
  ) {}

  @Get()
  @Header('Cache-Control', 'no-store')
  async read(
    @Headers() headers: Record<string, unknown>,
    @Res({ passthrough: true }) response: Response,
  ): Promise<string> {
    const { apiKeyHash } = this.settings;
    if (apiKeyHash !== undefined && !credentialsOf(headers, apiKeyHash).hasApiKey) {
      response.set('WWW-Authenticate', 'Bearer');
      throw new UnauthorizedException("send this server's API key, as Authorization: Bearer KEY");
    }
    response.type(this.metrics.registry.contentType);
    return this.metrics.registry.metrics();
  }
}
