import { effects as effectsSchema } from '../format/effects.js';
import { CheckAborted, worthShowing, type Diagnostic } from '../format/problems.js';
import { checkPart } from '../format/shape.js';
import type { PartyEffect } from '../model/campaign.js';
import type { Ruleset } from '../model/ruleset.js';
import { encounterContext, topContext } from './glossary.js';
import { compileStepEffects } from './step-effects.js';

/** Compiles effects that come with a command, as a step's are. Text is the first mistake in them. */
export function compileGivenEffects(
  { definition, actions, traits, pools }: Ruleset,
  encounter: string | null,
  ids: ReadonlySet<string>,
  given: unknown,
): PartyEffect[] | string {
  const diagnostics: Diagnostic[] = [];
  const isOwn = ({ path }: { path: string }): boolean =>
    path.startsWith(`encounters.${encounter}.`);
  const context = encounterContext(
    topContext(definition, diagnostics),
    encounter === null ? { teams: {} } : definition.encounters![encounter]!,
    ids,
    { action: actions.findIndex(isOwn), condition: traits.findIndex(isOwn) },
  );
  try {
    const effects = checkPart(effectsSchema, given, ['effects'], diagnostics);
    const compiled = compileStepEffects(effects, context.at('effects'), pools);
    if (diagnostics.length === 0) return compiled;
  } catch (error) {
    if (!(error instanceof CheckAborted)) throw error;
  }
  const { path, message } = worthShowing(diagnostics)[0] ?? diagnostics[0]!;
  return `${path.join('.')}: ${message}`;
}
