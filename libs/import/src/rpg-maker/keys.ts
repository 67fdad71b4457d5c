import { Names } from '../names.js';
import { PARAMS } from './codes.js';
import type { Project, TableName } from './project.js';
import { plainText } from './text.js';

/** The tags that the import gives, and the keys of its own damage types and actions. */
export const OWN = {
  physical: 'physicalAttack',
  magical: 'magicalAttack',
  plain: 'plain',
  direct: 'direct',
  attackAlly: 'attackAnAlly',
  enemy: 'enemy',
  state: 'state',
  guards: 'guarding',
  helpless: 'helpless',
  keepsTp: 'keepsTp',
  needsFreedom: 'needsFreedom',
} as const;

type Lists =
  | 'elements'
  | 'skillTypes'
  | 'weaponTypes'
  | 'armorTypes'
  | 'equipTypes'
  | 'switches'
  | 'variables';

export const SINGULARS: Readonly<Record<TableName, string>> = {
  Actors: 'actor',
  Classes: 'class',
  Skills: 'skill',
  Items: 'item',
  Weapons: 'weapon',
  Armors: 'armour',
  Enemies: 'enemy',
  Troops: 'troop',
  States: 'state',
  CommonEvents: 'common event',
};

/** The key of everything in a project. What `is` asks about shares one set of keys, and what `has` asks about another. */
export class Keys {
  private readonly deeds = new Names(Object.values(OWN));
  private readonly traits = new Names(Object.values(OWN));
  private readonly story = new Names();
  private readonly others = new Names();
  private readonly known = new Map<string, string>();

  constructor(private readonly project: Project) {
    // The first to ask gets a name as it is.
    for (const table of [
      'Skills',
      'States',
      'Actors',
      'Enemies',
      'Items',
      'Weapons',
      'Armors',
      'Classes',
      'Troops',
    ] as const)
      for (const { id, name } of project[table].values()) {
        const names =
          table === 'Troops'
            ? this.others
            : table === 'Skills' || table === 'Items'
              ? this.deeds
              : this.traits;
        let key = names.take(plainText(project, name), `${SINGULARS[table]}${id}`);
        // Gear is carried as items are, and had as conditions are.
        if (table === 'Weapons' || table === 'Armors')
          while (this.deeds.has(key)) key = names.take(key, key);
        this.known.set(`${table} ${id}`, key);
      }
  }

  /** Undefined for an entry that the project lacks. */
  of(table: TableName, id: number): string | undefined {
    return this.known.get(`${table} ${id}`);
  }

  private once(what: string, make: () => string): string {
    if (!this.known.has(what)) this.known.set(what, make());
    return this.known.get(what)!;
  }

  private listed(list: Lists, id: number, names: Names, prefix = ''): string {
    const name = this.project.system[list][id] ?? '';
    const fallback = list.replace(/(?<=ch)es$|s$/, '') + Math.abs(id);
    return this.once(`${prefix} ${list} ${id}`, () =>
      names.take(`${prefix} ${/[\p{L}\p{N}]/u.test(name) ? name : fallback}`, fallback),
    );
  }

  element = (id: number): string => (id > 0 ? this.listed('elements', id, this.deeds) : OWN.plain);
  skillType = (id: number): string => this.listed('skillTypes', id, this.deeds);
  slot = (id: number): string => this.listed('equipTypes', id, this.others);
  switch = (id: number): string => this.listed('switches', id, this.story);
  variable = (id: number): string => this.listed('variables', id, this.story);
  weaponType = (id: number): string => this.listed('weaponTypes', id, this.traits, 'any');
  mayUse = (list: 'skillTypes' | 'weaponTypes' | 'armorTypes', id: number): string =>
    this.listed(list, id, this.traits, 'uses');

  /** The condition that raises a parameter, or lowers it. */
  buff(param: number, isUp: boolean): string {
    const name = `${PARAMS[param]} ${isUp ? 'up' : 'down'}`;
    return this.once(name, () => this.traits.take(name, name));
  }

  /** The stat that holds the chance that an attack gives a state. */
  onHit = (state: number): string => `${this.of('States', state)}OnHit`;
}
