import type { GameEvent } from '@turnwright/game-core';
import { inLanguage, narrate, type Language } from '@turnwright/protocols/internal/wording';
import { languageOf } from '../look/look.js';
import { shown } from '../look/shown.js';
import type { Snapshot } from './host.js';
import type { BattleEvent } from './types.js';

/** A game as the engine has it, before it is worded for anyone. */
export type PlainSnapshot = Omit<Snapshot, 'events'> & { readonly events: readonly GameEvent[] };

/** A long game's events are the same from one move to the next, and so are its rules. */
const known = new WeakMap<object, { language: Language; look: object; result: unknown }>();

export function shownSnapshot({ events, ruleset, ...rest }: PlainSnapshot): Snapshot {
  const { look } = ruleset;
  const language = languageOf(look);
  function once<Result>(plain: object, make: () => Result): Result {
    const last = known.get(plain);
    if (last?.language === language && last.look === look) return last.result as Result;
    const result = make();
    known.set(plain, { language, look, result });
    return result;
  }
  const tell = (plain: GameEvent): BattleEvent => {
    const event = shown(plain, look);
    return { text: inLanguage(language, () => narrate(event)), ...event };
  };
  return {
    ...shown(rest, look),
    ruleset: once(ruleset, () => shown(ruleset, look)),
    events: events.map((event) => once(event, () => tell(event))),
  };
}
