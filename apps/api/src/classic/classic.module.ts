import { Module } from '@nestjs/common';
import { ClassicResolver } from './classic.resolver.js';

@Module({ providers: [ClassicResolver] })
export class ClassicModule {}
