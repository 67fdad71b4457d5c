import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { EstimatesResolver } from './estimates.resolver.js';

@Module({ imports: [CatalogueModule], providers: [EstimatesResolver] })
export class EstimatesModule {}
