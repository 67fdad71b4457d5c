import { Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Always } from '../graphql/fields.js';
import { LIMITS } from '../limits.js';
import { Settings } from '../settings.js';

@ObjectType('Server', { description: 'What a client should know of this server.' })
class Server {
  @Always(() => Boolean, 'Whether `createGame` wants the API key as its token.')
  needsApiKey!: boolean;
  @Always(() => Int, 'The longest script, in characters.') maxScriptLength!: number;
  @Always(() => Int, 'The most characters in a game.') maxCharacters!: number;
}

@Resolver()
export class ServerResolver {
  constructor(private readonly settings: Settings) {}

  @Query(() => Server, { description: 'What a client should know of this server.' })
  server(): Server {
    return {
      needsApiKey: this.settings.apiKeyHash !== undefined,
      maxScriptLength: LIMITS.scriptLength,
      maxCharacters: LIMITS.characters,
    };
  }
}
