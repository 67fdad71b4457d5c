import type { Move } from '@turnwright/game-core';
import { shallowRef, watch, type Ref } from 'vue';
import { retryInOutage } from '../requests/use-answer.js';
import type { Odds, OddsOf } from '../host/types.js';

/** The odds of each of the moves, by its key. They are never those of an earlier question. */
export function useForecasts(
  moves: () => readonly (readonly [key: string, move: Move])[],
  oddsOf: OddsOf,
): Readonly<Ref<ReadonlyMap<string, Odds>>> {
  const forecasts = shallowRef(new Map<string, Odds>());
  const error = shallowRef<unknown>(null);
  const retries = shallowRef(0);
  watch(
    [moves, retries],
    async ([asked], _before, onStale) => {
      let stale = false;
      onStale(() => (stale = true));
      forecasts.value = new Map();
      const answers = await Promise.all(
        asked.map(async ([key, move]) => {
          try {
            return [key, await oddsOf(move)] as const;
          } catch (thrown) {
            // A move can be made without its odds, so this is not worth a word.
            error.value = thrown;
            return [key, null] as const;
          }
        }),
      );
      if (!stale)
        forecasts.value = new Map(answers.flatMap(([key, odds]) => (odds ? [[key, odds]] : [])));
    },
    { immediate: true },
  );
  retryInOutage(
    () => error.value,
    () => retries.value++,
  );
  return forecasts;
}
