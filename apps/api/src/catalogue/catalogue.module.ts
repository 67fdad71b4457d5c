import { Module } from '@nestjs/common';
import { StorageModule } from '../storage/storage.module.js';
import { Catalogue } from './catalogue.js';
import { CatalogueResolver } from './catalogue.resolver.js';

@Module({
  imports: [StorageModule],
  providers: [Catalogue, CatalogueResolver],
  exports: [Catalogue],
})
export class CatalogueModule {}
