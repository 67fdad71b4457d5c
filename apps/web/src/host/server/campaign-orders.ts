import type { CharacterChanges } from '@turnwright/game-core';
import { mutate, query } from '../../api/client.js';
import {
  BeginFightDocument,
  PreviewGearDocument,
  PutOnDocument,
  RetryFightDocument,
  TakeOffDocument,
  TakeOptionDocument,
  type CommandResultFragment,
  type ProceedInput,
} from '../../generated/graphql.js';
import { accepted, foundGame } from '../../requests/errors.js';
import type { GearOrder, RoadOrder } from '../host.js';

export function sendOrder(
  order: RoadOrder,
  game: ProceedInput,
  token?: string,
): Promise<{ result: CommandResultFragment }> {
  switch (order.type) {
    case 'proceed':
      return mutate(BeginFightDocument, game, token);
    case 'retry':
      return mutate(RetryFightDocument, game, token);
    case 'choose':
      return mutate(TakeOptionDocument, { ...game, option: order.option }, token);
    default: {
      const { type, character, gear } = order;
      return mutate(
        type === 'equip' ? PutOnDocument : TakeOffDocument,
        { ...game, character, gear },
        token,
      );
    }
  }
}

export async function previewGear(
  id: string,
  order: GearOrder,
  token?: string,
): Promise<CharacterChanges> {
  const game = foundGame(await query(PreviewGearDocument, { ...order, id }, token));
  const { stats, actionsGained, actionsLost } = accepted(game.previewGear);
  return { stats: stats!, actionsGained: actionsGained!, actionsLost: actionsLost! };
}
