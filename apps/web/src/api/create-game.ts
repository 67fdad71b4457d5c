import { say } from '@turnwright/protocols/internal/wording';
import { CreateGameDocument, type CreateGameInput, type SeatKey } from '../generated/graphql.js';
import { readStored, writeStored } from '../storage/local.js';
import { mutate } from './client.js';
import { accepted, HostError, hasCode } from '../requests/errors.js';

export interface CreatedGame {
  readonly id: string;
  readonly ownerToken: string;
  readonly seats: readonly SeatKey[];
}

export function apiKey(): string | null {
  const key = readStored('apiKey');
  return typeof key === 'string' ? key : null;
}

export function setApiKey(key: string): void {
  writeStored('apiKey', key);
}

/** Rejects with a `HostError`. Its code is `KEY_WANTED` if the server's key is missing or wrong. */
export async function createGame(input: CreateGameInput): Promise<CreatedGame> {
  try {
    const { game, ownerToken, seats } = accepted(
      (await mutate(CreateGameDocument, input, apiKey())).createGame,
    );
    return { id: game!.id, ownerToken: ownerToken!, seats };
  } catch (error) {
    if (!hasCode(error, 'API_KEY_REQUIRED')) throw error;
    throw new HostError('KEY_WANTED', say('error-key-wanted'));
  }
}
