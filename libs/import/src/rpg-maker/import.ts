import type { RulesDefinition } from '@turnwright/game-core';
import { quote } from '@turnwright/game-core/internal/text';
import type { Imported } from '../imported.js';
import { writeRules } from '../write.js';
import { Keys } from './keys.js';
import type { Project } from './project.js';
import { readProject } from './read-project.js';
import { translateProject } from './translate.js';
import { Translation } from './translation.js';
import { addPictures, type PictureSource } from './pictures.js';

/** How many entries of a table came over with nothing left out or approached, of how many. */
export interface Share {
  readonly exact: number;
  readonly all: number;
}

/** The rules for an RPG Maker project. */
export interface ImportedProject extends Imported {
  /** Each troop's number there, and the key of its encounter. */
  readonly troops: readonly { readonly id: number; readonly key: string }[];
  /** The pictures that the rules name, by their paths. Write them beside the rules. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
  readonly shares: Readonly<Record<'skills' | 'items' | 'states' | 'troops', Share>>;
}

/** As in `Came over exactly: 39 of 42 skills, …`. */
export function describeShares({ shares }: ImportedProject): string {
  return `Came over exactly: ${Object.entries(shares)
    .map(([kind, { exact, all }]) => `${exact} of ${all} ${kind}`)
    .join(', ')}.`;
}

/** After so many, a chain of variables that feed each other is cut off. */
const MOST_PASSES = 8;

/** For each variable, the entries whose formulas read it. */
function readersIn(definition: RulesDefinition): Map<string, string[]> {
  const readers = new Map<string, string[]>();
  for (const section of ['classes', 'actions', 'items', 'encounters'] as const)
    for (const [key, entry] of Object.entries(definition[section] ?? {})) {
      const text = JSON.stringify(entry, (name, part: unknown) =>
        ['name', 'description', 'say'].includes(name) ? undefined : part,
      );
      for (const variable of new Set(text.match(/(?<=\bstory\.)[\p{L}\p{M}\p{N}_]+/gu)))
        (readers.get(variable) ?? readers.set(variable, []).get(variable)!).push(
          `${section}.${key}`,
        );
    }
  return readers;
}

/** What sets a variable may read others, so it is translated again until no more are read. */
function translateWithVariables(project: Project): [Translation, RulesDefinition] {
  const live = new Map<string, number | boolean>();
  const keys = new Keys(project);
  for (let pass = 1; ; pass++) {
    const t = new Translation(project, keys, new Set(live.keys()));
    const definition = translateProject(t);
    const readers = readersIn(definition);
    const known = live.size;
    for (const key of readers.keys()) live.set(key, live.get(key) ?? t.variables.get(key)!);
    if (live.size > known && pass < MOST_PASSES) continue;
    for (const [key, places] of readers) {
      const [kind, start] = live.get(key) === false ? ['switch', 'off'] : ['variable', 'at 0'];
      for (const place of places)
        t.omit(
          `the ${kind} ${quote(key)}`,
          `it starts ${start}, whatever the maps would have set. Change that under \`variables\``,
          place,
        );
    }
    return [t, { ...definition, variables: Object.fromEntries(live) }];
  }
}

/**
 * Writes rules for a project of RPG Maker MV or MZ. `files` holds those that `isProjectFile`, by their names.
 * Throws an `ImportError`.
 */
export function importRpgMaker(
  files: ReadonlyMap<string, string | Uint8Array>,
  source?: PictureSource,
): ImportedProject {
  const project = readProject(files);
  const [t, definition] = translateWithVariables(project);
  if (!project.plugins)
    t.omit(
      'any plugins',
      'js/plugins.js is missing or cannot be read, so they are not known',
      null,
    );
  else if (project.plugins.length > 0)
    t.omit(
      `the plugins ${project.plugins.join(', ')}`,
      'plugins are not read, and may change any rule',
    );
  const pictures = source ? addPictures(t, definition, source) : new Map<string, Uint8Array>();
  t.omit(
    `maps, shops, ${source ? '' : 'pictures, '}sounds, animations and the experience curves`,
    'only fights are imported',
    null,
  );
  const { omitted } = t;
  const troops = [...project.Troops.keys()]
    .map((id) => ({ id, key: t.keys.of('Troops', id)! }))
    .filter(({ key }) => Object.hasOwn(definition.encounters!, key));
  const shareOf = (section: string, keys: readonly string[]): Share => ({
    exact: keys.filter((key) => !t.inexact.has(`${section}.${key}`)).length,
    all: keys.length,
  });
  const keysOf = (table: 'Skills' | 'Items' | 'States'): string[] =>
    [...project[table].keys()].map((id) => t.keys.of(table, id)!);
  return {
    text: writeRules({ ...definition, omitted }, [
      'What it left out, or could only approach, is listed at the end.',
    ]),
    troops,
    pictures,
    omitted,
    shares: {
      skills: shareOf('actions', keysOf('Skills')),
      items: shareOf('items', keysOf('Items')),
      states: shareOf('conditions', keysOf('States')),
      troops: {
        ...shareOf(
          'encounters',
          troops.map(({ key }) => key),
        ),
        all: project.Troops.size,
      },
    },
  };
}
