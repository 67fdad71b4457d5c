import type { GearChanges } from '@turnwright/game-core';
import { mutate, query } from '../../api/client.js';
import {
  ArrangeDocument,
  BeginFightDocument,
  PreviewGearDocument,
  BuyDocument,
  SellDocument,
  TakeTalentDocument,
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
    case 'equip':
      return mutate(
        PutOnDocument,
        { ...game, character: order.character, gear: order.gear, replacing: order.replacing },
        token,
      );
    case 'unequip':
      return mutate(
        TakeOffDocument,
        { ...game, character: order.character, gear: order.gear },
        token,
      );
    case 'takeTalent':
      return mutate(
        TakeTalentDocument,
        { ...game, character: order.character, talent: order.talent },
        token,
      );
    case 'arrange':
      return mutate(ArrangeDocument, { ...game, order: [...order.order] }, token);
    case 'buy':
    case 'sell':
      return mutate(
        order.type === 'buy' ? BuyDocument : SellDocument,
        { ...game, ware: order.ware, count: order.count },
        token,
      );
  }
}

export async function previewGear(
  id: string,
  order: GearOrder,
  token?: string,
): Promise<GearChanges> {
  const game = foundGame(await query(PreviewGearDocument, { ...order, id }, token));
  const { stats, actionsGained, actionsLost, takesOff } = accepted(game.previewGear);
  return {
    stats: stats!,
    actionsGained: actionsGained!,
    actionsLost: actionsLost!,
    takesOff: takesOff!,
  };
}
