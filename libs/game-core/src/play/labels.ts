import type { CharacterChanges } from '../model/events.js';
import type { Label, Ruleset } from '../model/ruleset.js';
import type { CharacterState } from '../state/state.js';

export function labelOf({ key, name, description, icon, image }: Label): Label {
  return image ? { key, name, description, icon, image } : { key, name, description, icon };
}

type Sheet = Pick<CharacterState, 'stats' | 'actions'>;

export function changesBetween(ruleset: Ruleset, old: Sheet, now: Sheet): CharacterChanges {
  const onlyIn = (a: Sheet, b: Sheet): Label[] =>
    a.actions
      .filter((action) => !b.actions.includes(action))
      .map((action) => labelOf(ruleset.actions[action]!));
  return {
    stats: ruleset.stats
      .map(({ key, name, show }, stat) => ({
        key,
        name,
        show,
        before: old.stats[stat]!,
        after: now.stats[stat]!,
      }))
      .filter(({ show, before, after }) => show !== 'hidden' && before !== after),
    actionsGained: onlyIn(now, old),
    actionsLost: onlyIn(old, now),
  };
}
