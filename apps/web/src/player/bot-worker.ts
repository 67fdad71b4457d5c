import { restoreRuleset, type Ruleset } from '@turnwright/game-core';
import { playBot, type AnyState, type GameSetup } from '@turnwright/session';

export interface Question extends Omit<GameSetup, 'ruleset'> {
  /** Null while they are those of the last question. */
  readonly definition: Ruleset['definition'] | null;
  readonly state: AnyState;
}

let ruleset: Ruleset;

onmessage = ({ data, ports }: MessageEvent<Question>): void => {
  const { definition, state, ...table } = data;
  const compiled = definition && restoreRuleset(definition);
  if (compiled?.ok) ruleset = compiled.ruleset;
  ports[0]!.postMessage(playBot({ ...table, ruleset }, state));
};
