import { quote } from '@turnwright/game-core/internal/text';
import type { Formula } from '../definition.js';
import type { Omission } from '../imported.js';
import { DEATH, EFFECT, EX_PARAMS, HIT, SP_PARAMS, SUMS, TRAIT } from './codes.js';
import { OWN, SINGULARS, type Keys } from './keys.js';
import type { Project, SourceTrait, TableName } from './project.js';

/** Records why a part differs here. With `isHarmless`, no fight's figures depend on it. */
export type Note = ((why: string, isHarmless?: boolean) => void) & { readonly place: string };

/** The stat that a trait changes, where it is one that a project may do without. */
export function statOf({ code, dataId, value }: SourceTrait): string | undefined {
  if (code === TRAIT.spParam) return value === 1 ? undefined : SP_PARAMS[dataId];
  if (value === 0) return undefined;
  return code === TRAIT.exParam ? EX_PARAMS[dataId] : SUMS.get(code);
}

export const HIT_TAGS = new Map<number, string>([
  [HIT.physical, OWN.physical],
  [HIT.magical, OWN.magical],
]);

/** All the event commands that one import follows, since each common event is written out wherever it is called. */
const MOST_COMMANDS = 1_000_000;

/** What every part of one import needs to know of the whole project, and the list of what it leaves out. */
export class Translation {
  readonly isMz: boolean;
  readonly isTimeline: boolean;
  readonly hasTp: boolean;
  /** Beyond the eight parameters, only those that some trait changes. */
  readonly stats = new Set(['hit']);
  /** The keys of the entries that differ here in a fight. */
  readonly inexact = new Set<string>();
  /** Filled as they are read, with how they start. */
  readonly variables = new Map<string, number | boolean>();
  readonly elements = new Set<number>();
  /** Of the physical and the magical, those that some skill or item has. */
  readonly hitTags = new Set<string>();
  /** The skills that some enemy's pattern has. */
  readonly enemySkills: ReadonlySet<number>;
  private readonly skillTypes: ReadonlySet<number>;
  private readonly weaponTypes: ReadonlySet<number>;
  commandsLeft = MOST_COMMANDS;
  /** Whether some event takes every state away. */
  clearsStates = false;
  private readonly traitIds = new Map<number, Set<number>>();
  private readonly effectIds = new Map<number, Set<number>>();
  private readonly notes = new Map<string, Omission & { places?: Set<string> }>();

  /** `live` holds the switches and variables that a fight reads. Setting any other is left out. */
  constructor(
    readonly project: Project,
    readonly keys: Keys,
    readonly live: ReadonlySet<string>,
  ) {
    const { Actors, Classes, Weapons, Armors, Enemies, States, Skills, Items, system } = project;
    const index = (
      ids: Map<number, Set<number>>,
      { code, dataId }: { code: number; dataId: number },
    ): unknown => ids.set(code, (ids.get(code) ?? new Set<number>()).add(dataId));
    this.isMz = typeof system.battleSystem === 'number';
    this.isTimeline = Number(system.battleSystem) > 0;
    const states = [...States.values()].filter(({ id }) => id !== DEATH);
    for (const table of [Actors, Classes, Weapons, Armors, Enemies, states])
      for (const { traits } of table.values())
        for (const trait of traits) {
          index(this.traitIds, trait);
          const stat = statOf(trait);
          if (stat) this.stats.add(stat);
        }
    const usables = [...Skills.values(), ...Items.values()];
    for (const { effects } of usables) for (const effect of effects) index(this.effectIds, effect);
    for (const { hitType } of usables)
      if (HIT_TAGS.has(hitType)) this.hitTags.add(HIT_TAGS.get(hitType)!);
    this.enemySkills = new Set(
      [...Enemies.values()].flatMap(({ actions }) => actions.map(({ skillId }) => skillId)),
    );
    this.skillTypes = new Set([...Skills.values()].map(({ stypeId }) => stypeId));
    this.weaponTypes = new Set([...Weapons.values()].map(({ wtypeId }) => wtypeId));
    this.hasTp = usables.some(
      (one) => ('tpCost' in one && one.tpCost > 0) || /\btp(Rate)?\b/.test(one.damage.formula),
    );
  }

  /** The ids that traits of this code have anywhere in the project. */
  idsOf = (code: number): ReadonlySet<number> => this.traitIds.get(code) ?? new Set();

  /** The key of a buff or a debuff, if any skill or item gives it. */
  buff(param: number, isUp: boolean): string | undefined {
    const isGiven = this.effectIds.get(isUp ? EFFECT.buff : EFFECT.debuff)?.has(param);
    return isGiven && param >= 0 && param < 8 ? this.keys.buff(param, isUp) : undefined;
  }

  /** One of the stats that a project may do without. Where it does, the value that all have. */
  stat(who: string, stat: string): Formula {
    return this.stats.has(stat) ? `${who}.${stat}` : SP_PARAMS.includes(stat) ? 1 : 0;
  }

  /** Undefined where no skill has the type. */
  skillTypeTag = (id: number): string | undefined =>
    id > 0 && this.skillTypes.has(id) ? this.keys.skillType(id) : undefined;

  /** Undefined where no weapon has the type. */
  weaponTypeTag = (id: number): string | undefined =>
    id > 0 && this.weaponTypes.has(id) ? this.keys.weaponType(id) : undefined;

  element(id: number): string {
    if (id > 0) this.elements.add(id);
    return this.keys.element(id);
  }

  /** A formula that reads a switch or a variable. */
  read(kind: 'switch' | 'variable', id: number): string {
    const key = this.keys[kind](id);
    this.variables.set(key, kind === 'switch' ? false : 0);
    return `story.${key}`;
  }

  /** `place` is a path in the rules. Without one it concerns every fight, and with null none. */
  omit(what: string, why: string, place?: string | null): void {
    const id = `${what}\n${why}`;
    if (!this.notes.has(id))
      this.notes.set(id, { what, why, places: place === undefined ? undefined : new Set() });
    if (place) this.notes.get(id)!.places?.add(place);
  }

  /** For one entry of the project, whose part of the rules is at `place`. */
  noteOn(table: TableName, { id, name }: { id: number; name: string }, place: string): Note {
    const what = `${SINGULARS[table]} ${id}${name && ` ${quote(name)}`}`;
    const note = (why: string, isHarmless?: boolean): void => {
      if (!isHarmless) this.inexact.add(place);
      this.omit(what, why, isHarmless ? null : place);
    };
    return Object.assign(note, { place });
  }

  get omitted(): Omission[] {
    return [...this.notes.values()].map(({ what, why, places }) => ({
      what,
      why,
      ...(places && { touches: [...places] }),
    }));
  }
}
