import type { RulesDefinition } from '@turnwright/game-core';
import { ImportError } from '../imported.js';
import { lentBy, translateActor } from './actors.js';
import { damageRules, everyoneRules, statRules, turnRules } from './battle-rules.js';
import { PARAMS, TRAIT } from './codes.js';
import { translateEnemy } from './enemies.js';
import { translateEquipment, WEAPON_SLOT } from './equipment.js';
import { rowsOf, type Row, type TableName } from './project.js';
import { translateItem, translateSkill } from './skills.js';
import { buffsOf, confusedActions, restrictionsOf, translateState } from './states.js';
import type { Note, Translation } from './translation.js';
import { startingParty, translateTroop } from './troops.js';
import { languageTag } from '@turnwright/game-core/internal/look';

/** A table's rows, as the entries of a section. A row that gives undefined is left out. */
function entriesOf<Name extends TableName, Entry>(
  t: Translation,
  table: Name,
  section: keyof RulesDefinition,
  translate: (row: Row<Name>, key: string, note: Note) => Entry | undefined,
): Record<string, Entry> {
  return Object.fromEntries(
    rowsOf(t.project, table).flatMap((row) => {
      const key = t.keys.of(table, row.id)!;
      const note = t.noteOn(table, row, `${section}.${key}`);
      if (t.project.plugins?.length !== 0 && /<[^<>]+>/.test(row.note))
        t.omit('the tags in notes', 'they are for plugins, and are not read', note.place);
      const entry = translate(row, key, note);
      return entry === undefined ? [] : [[key, entry]];
    }),
  );
}

function classesOf(t: Translation): RulesDefinition['classes'] {
  const { Actors, Classes } = t.project;
  const lent = lentBy(t);
  const taken = new Set([...Actors.values()].map(({ classId }) => classId));
  return {
    ...entriesOf(t, 'Actors', 'classes', (actor, key, note) => {
      const job = Classes.get(actor.classId);
      if (!job) note('its class is missing, so it has only the defaults', true);
      return job ? translateActor(t, job, actor, key, lent, note) : {};
    }),
    ...entriesOf(t, 'Classes', 'classes', (job, key, note) =>
      taken.has(job.id) ? undefined : translateActor(t, job, undefined, key, lent, note),
    ),
    ...entriesOf(t, 'Enemies', 'classes', (...row) => translateEnemy(t, ...row)),
  };
}

/** `it` of `it_IT`. English needs no saying. */
function languageOf(locale: string): string | undefined {
  const language = locale === 'zh_TW' ? 'zh-TW' : locale.split(/[-_]/)[0]!;
  return language !== 'en' && languageTag.safeParse(language).success ? language : undefined;
}

/** The whole project, but for its variables and the list of what is left out. */
export function translateProject(t: Translation): RulesDefinition {
  const { system, Actors, Classes, Weapons } = t.project;
  const party = startingParty(t);
  if (party.size === 0)
    throw new ImportError('the project has no actor with a class. Add one in the editor');
  const restrictions = restrictionsOf(t);
  const classes = classesOf(t);
  const actions = {
    ...entriesOf(t, 'Skills', 'actions', (...row) => translateSkill(t, ...row)),
    ...confusedActions(t, restrictions),
  };
  const items = entriesOf(t, 'Items', 'items', (...row) => translateItem(t, ...row));
  const gear = {
    ...entriesOf(t, 'Weapons', 'gear', (...row) => translateEquipment(t, ...row)),
    ...entriesOf(t, 'Armors', 'gear', (...row) => translateEquipment(t, ...row)),
  };
  const encounters = entriesOf(t, 'Troops', 'encounters', (troop, key, note) =>
    translateTroop(t, troop, key, party, note),
  );
  // After the troops, whose events may need a tag on every state.
  const states = entriesOf(t, 'States', 'conditions', (state, key, note) =>
    translateState(t, state, key, restrictions, note),
  );
  const agilities = [...party].map(
    ([id, { level }]) =>
      Classes.get(Actors.get(id)!.classId)!.params[PARAMS.indexOf('agi')]![Number(level)] ?? 1,
  );
  const wieldsTwo =
    t.idsOf(TRAIT.dualWield).has(1) &&
    [...Weapons.values()].some(({ etypeId }) => etypeId === WEAPON_SLOT);
  return {
    format: 1,
    name: system.gameTitle || undefined,
    language: languageOf(system.locale),
    image: undefined,
    variables: {},
    ...statRules(t),
    ...turnRules(t, Math.max(...agilities)),
    ...damageRules(t),
    everyone: everyoneRules(t),
    classes,
    actions,
    conditions: { ...states, ...buffsOf(t, system.terms?.params ?? []) },
    items,
    slots: wieldsTwo ? { [t.keys.slot(WEAPON_SLOT)]: 2 } : undefined,
    gear,
    encounters,
  };
}
