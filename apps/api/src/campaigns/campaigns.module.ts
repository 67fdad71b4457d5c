import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module.js';
import { CampaignResolver } from './campaign.resolver.js';

@Module({ imports: [CommandsModule], providers: [CampaignResolver] })
export class CampaignsModule {}
