import type { Ruleset } from '@turnwright/game-core';
import { watchBattle } from '@turnwright/simulation';
import { printEvents } from '../play/narration.js';
import { InputError } from '../shared/errors.js';
import { printJson } from '../shared/output.js';
import { describeFailure } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { orInputError, runOptionsOf } from './run-options.js';

export function watch(
  ruleset: Ruleset,
  encounters: readonly string[],
  seed: string,
  flags: LabFlags,
): void {
  if (encounters.length !== 1)
    throw new InputError('--watch shows one battle. Name its encounter or campaign');
  const { events, fault } = orInputError(() =>
    watchBattle(ruleset, { ...runOptionsOf(flags), encounter: encounters[0]!, seed }),
  );
  if (flags.json) printJson({ events, fault });
  else printEvents(events);
  if (fault) throw new InputError(describeFailure({ ok: false, fault }));
}
