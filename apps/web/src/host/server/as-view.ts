import type { Phrase, RefusalCode } from '@turnwright/game-core';
import { type Look } from '@turnwright/session/internal/look';

/** A view as the API sends it. Its refusal codes are open for later releases, and the lab's fields stay behind. */
type Sent<View> = View extends RefusalCode
  ? string
  : View extends Phrase
    ? unknown
    : View extends readonly (infer Item)[]
      ? readonly Sent<Item>[]
      : View extends object
        ? {
            readonly [Key in Exclude<keyof View, 'strategies' | 'expect'>]: Sent<
              Required<View>[Key]
            >;
          }
        : View;

/** Fails the type check if a query leaves out a field of the library's view, even an optional one. */
export const asView = <View>(sent: Sent<View>): View => sent as View;

/** Translations come as JSON, of which the schema says no more. */
export const asWithLook = <Rules extends { look: Omit<Look, 'translations'> }>(
  sent: Rules,
): Rules & { look: Look } => sent as Rules & { look: Look };
