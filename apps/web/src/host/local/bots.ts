import { playBot, type AnyState, type StepResult, type GameSetup } from '@turnwright/session';

/** Works out a bot's move, without holding up the page. */
export type PlayBot = (table: GameSetup, state: AnyState) => Promise<StepResult<AnyState>>;

const SLICE_MS = 30;
let spent = 0;

/** Lets the page draw, and take clicks, between moves. */
export const playBotInPage: PlayBot = async (table, state) => {
  if (spent > SLICE_MS) {
    await new Promise((resolve) => setTimeout(resolve));
    spent = 0;
  }
  const start = performance.now();
  const result = playBot(table, state);
  spent += performance.now() - start;
  return result;
};
