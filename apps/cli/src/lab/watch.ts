import type { Ruleset } from '@turnwright/game-core';
import { watchBattle, type WatchOptions } from '@turnwright/simulation';
import { printEvents } from '../play/narration.js';
import { InputError } from '../shared/errors.js';
import { printJson } from '../shared/output.js';
import { describeFailure } from '../shared/rules.js';
import { orInputError } from './run-options.js';

export function watch(ruleset: Ruleset, options: WatchOptions, asJson: boolean): void {
  const { events, fault } = orInputError(() => watchBattle(ruleset, options));
  if (asJson) printJson({ events, fault });
  else printEvents(events);
  if (fault) throw new InputError(describeFailure({ ok: false, fault }));
}
