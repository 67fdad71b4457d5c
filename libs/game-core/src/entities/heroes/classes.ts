import { Character } from './character.js';

/** The classic warrior. */
export class Warrior extends Character {
  constructor(name: string) {
    super(name, 'warrior');
  }

  classTitle(): string {
    return 'Warrior';
  }
}

/** Regains mana after each plain attack. */
export class Mage extends Character {
  constructor(name: string) {
    super(name, 'mage');
  }

  classTitle(): string {
    return 'Mage';
  }
}

/** The classic rogue. */
export class Rogue extends Character {
  constructor(name: string) {
    super(name, 'rogue');
  }

  classTitle(): string {
    return 'Rogue';
  }
}
