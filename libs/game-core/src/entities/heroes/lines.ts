import type { Ruleset } from '../../model/ruleset.js';
import { MAX_HEALTH, MAX_MANA } from '../../mechanics/stats/stats.js';
import type { GameEvent } from '../../model/events.js';
import type { CharacterState } from '../../state/state.js';
import { manaOf } from '../../mechanics/pools/pools.js';

/**
 * C's `%.1f`, for a value that is not negative. `toFixed` reads the exact binary value too, but
 * rounds ties up. The only ties that a double can hold end in .25 and .75, and the first must go down.
 */
export function oneDecimal(value: number): string {
  return value % 1 === 0.25 ? `${value - 0.25}.2` : value.toFixed(1);
}

/** The exact lines of the `heroes` rules, for the entities and the pipe protocol alike. */
export const heroLines = {
  attack: (name: string, target: string): string => `${name} attacks ${target}`,

  cast: (name: string, ability: string, target: string): string =>
    `${name} casts ${ability} on ${target}`,

  level: ({ name, level }: { name: string; level: number }): string =>
    `${name} reached level ${level}!`,

  noAbility: (name: string, index: number): string => `${name} has no ability ${index}`,

  noMana: (name: string, ability: string): string =>
    `${name} does not have enough mana for ${ability}`,

  status({ statIndexes }: Ruleset, hero: CharacterState, title: string): string {
    const { name, level, health, stats } = hero;
    const stat = (key: string): number => stats[statIndexes.get(key)!]!;
    return (
      `${name} the ${title} (level ${level}): ` +
      `HP ${oneDecimal(health)}/${oneDecimal(stats[MAX_HEALTH]!)}, mana ${manaOf(hero)}/${stats[MAX_MANA]}, ` +
      `STR ${stat('strength')}, INT ${stat('intelligence')}, AGI ${stat('agility')}, DEF ${stat('defense')}`
    );
  },

  /** Says the event's line, if it has one. */
  tell(event: GameEvent, say: (line: string) => void): void {
    switch (event.type) {
      case 'acted': {
        const { name, action, actionName, targetName } = event;
        const target = targetName ?? name;
        if (action === 'attack') return say(heroLines.attack(name, target));
        return say(heroLines.cast(name, actionName, target));
      }
      case 'damaged':
        return say(
          `${event.name} takes ${oneDecimal(event.amount)} damage (HP ${oneDecimal(event.health)})`,
        );
      case 'defeated':
        return say(`${event.name} is defeated!`);
      case 'leveledUp':
        return say(heroLines.level(event));
    }
  },
};
