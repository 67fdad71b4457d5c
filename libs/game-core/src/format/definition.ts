// The build replaces this file's declarations with plain ones, which carry the schema's descriptions
// as doc comments: see scripts/write-definition-types.js. So both must export the same names.
import type * as z from 'zod/mini';
import type { rulesSchema } from './schema.js';

export type RulesDefinition = z.infer<typeof rulesSchema>;
export type { StepDefinition } from './campaigns.js';
export type { EffectDefinition } from './effects.js';
