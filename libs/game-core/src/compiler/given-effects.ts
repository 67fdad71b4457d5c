import { effects as effectsSchema, type EffectDefinition } from '../format/effects.js';
import { CheckAborted, worthShowing, type Diagnostic } from '../format/problems.js';
import { checkPart } from '../format/shape.js';
import type { PartyEffect } from '../model/campaign.js';
import type { Pool, Ruleset } from '../model/ruleset.js';
import type { Context } from './context.js';
import { encounterContext, topContext } from './glossary.js';
import { compilePartyEffect } from './step-effects.js';

/** The effect and all in its branches, each with its place. */
function partsOf(effect: EffectDefinition, context: Context): [EffectDefinition, Context][] {
  const inner = (['then', 'else'] as const).flatMap((branch) =>
    (effect[branch] ?? []).flatMap((part, i) => partsOf(part, context.at(branch, i))),
  );
  return [[effect, context], ...inner];
}

/** Reports a summon, and what would go to the side of whoever happens to come first. */
function checkReach(
  effect: EffectDefinition,
  context: Context,
  pools: readonly Pool[],
  teams: readonly string[],
): void {
  const hasSide = teams.length <= 1 || context.words.members.has(effect.to ?? '');
  const mend = `Give the command a \`team\`: ${teams.join(', ')}`;
  for (const [{ summon, to, gain = {} }, here] of partsOf(effect, context)) {
    if (summon !== undefined)
      here
        .at('summon')
        .report('only an action or a trigger can summon. In a single fight, send `add`');
    if (hasSide) continue;
    if (to === 'allies' || to === 'enemies') here.at('to').report(`whose ${to}? ${mend}`);
    if (here.words.members.has(to ?? '')) continue;
    for (const { key, shared } of pools)
      if (shared && Object.hasOwn(gain, key))
        here.at('gain', key).report(`each team has its own. ${mend}`);
  }
}

/** Compiles effects that come with a command, as a step's are, for these `ids` of these `teams`. Text is the first mistake in them. */
export function compileGivenEffects(
  ruleset: Ruleset,
  encounter: string | null,
  ids: ReadonlySet<string>,
  teams: readonly string[],
  given: unknown,
): PartyEffect[] | string {
  const { definition, actions, traits, pools } = ruleset;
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
    effects.forEach((effect, i) => checkReach(effect, context.at('effects', i), pools, teams));
    const compiled = effects.map((effect, i) =>
      compilePartyEffect(effect, context.at('effects', i), pools),
    );
    diagnostics.push(...context.words.slipChecks.flatMap((check) => check(ruleset) ?? []));
    if (diagnostics.length === 0) return compiled;
  } catch (error) {
    if (!(error instanceof CheckAborted)) throw error;
  }
  const { path, message } = worthShowing(diagnostics)[0] ?? diagnostics[0]!;
  return `${path.join('.')}: ${message}`;
}
