import { reservesOf, type Scene } from '@turnwright/game-core/internal/engine';
import type { Bot, BotContext, Choice } from './context.js';
import { randomBot } from './random.js';

/** A bot's choice for whoever is to act. For one who is to be replaced, that is the next reserve as listed, or for `random` any. */
export function decide(bot: Bot, scene: Scene, context: BotContext): Choice {
  const { state } = scene;
  const user = state.characters[state.current]!;
  if (!state.replacing) return bot(scene, user, context);
  const reserves = reservesOf(state, user.team);
  const place = bot === randomBot ? context.dice.roll(1, reserves.length) - 1 : 0;
  return { action: null, target: reserves[place]!.index };
}
