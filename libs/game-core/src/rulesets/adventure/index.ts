import type { RulesDefinition } from '../../format/schema.js';
export const adventure: RulesDefinition = { format: 1 };
