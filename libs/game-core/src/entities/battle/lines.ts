import { MAX_HEALTH } from '../../mechanics/stats/stats.js';
import type { GameEvent } from '../../model/events.js';
import type { CharacterState } from '../../state/state.js';

const strikeLine = (name: string, description: string, damage: number): string =>
  `${name} strikes with ${description} for ${damage} damage!`;

const hitLine = ({ name, amount, health, maxHealth }: GameEvent<'damaged'>): string =>
  `${name} takes ${amount} damage! Health: ${health}/${maxHealth}`;

const healLine = ({ name, health, maxHealth }: GameEvent<'healed'>): string =>
  `${name} channels healing magic! Health: ${health}/${maxHealth}`;

/** The exact lines of the `battle` rules, for the entities and the colon protocol alike. */
export const battleLines = {
  summary: '--- Battle Summary ---',
  strike: strikeLine,
  hit: hitLine,
  heal: healLine,

  cannotHeal: (name: string): string => `${name} cannot heal`,

  status(
    { name, level, health, stats }: CharacterState,
    title: string,
    isAlive: boolean = health > 0,
  ): string {
    const state = isAlive ? 'Alive' : 'Defeated';
    return `${name} (${title}) - Level ${level} - Health: ${health}/${stats[MAX_HEALTH]} - ${state}`;
  },

  /** Says the event's lines, if it has any. */
  tell(event: GameEvent, say: (line: string) => void): void {
    switch (event.type) {
      case 'damaged':
        say(strikeLine(event.cause.characterName, event.damageDescription, event.amount));
        return say(hitLine(event));
      case 'healed':
        return say(healLine(event));
      case 'joined':
        return say(`${event.name} the ${event.className} joins the battle!`);
    }
  },
};
