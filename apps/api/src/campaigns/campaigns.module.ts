import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { CampaignResolver } from './campaign.resolver.js';

@Module({ imports: [GamesModule], providers: [CampaignResolver] })
export class CampaignsModule {}
