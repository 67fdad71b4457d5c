import { decodeText } from '@turnwright/game-core/internal/decode';
import { LIMITS } from '@turnwright/game-core/internal/format';
import * as z from 'zod/mini';
import { ImportError } from '../imported.js';
import { ATTACK, DEATH, GUARD } from './codes.js';
import { rowsOf, SYSTEM, TABLES, type Project, type Row, type TableName } from './project.js';

type Contents = string | Uint8Array;

/** Of one data file. */
export const MOST_PROJECT_BYTES = 50_000_000;

const NEEDED = [...Object.keys(TABLES), 'System'].map((name) => `${name}.json`);
const PLUGINS = 'plugins.js';

/** Whether an import reads the file of this name, which is one of `data` or the list of plugins. */
export const isProjectFile = (name: string): boolean =>
  [...NEEDED, PLUGINS].some((file) => file.toLowerCase() === name.toLowerCase());

const OLDER: readonly (readonly [RegExp, string])[] = [
  [/\.(rvdata2|rvproj2|rgss3a)$/i, 'VX Ace'],
  [/\.(rvdata|rvproj|rgss2a)$/i, 'VX'],
  [/\.(rxdata|rxproj|rgssad)$/i, 'XP'],
  [/\.(ldb|lmt)$/i, '2000 or 2003'],
];

/** Why files of these names are no project that can be imported, or null. */
export function whyNoProject(names: readonly string[]): string | null {
  const lower = new Set(names.map((name) => name.toLowerCase()));
  const missing = NEEDED.filter((file) => !lower.has(file.toLowerCase()));
  if (missing.length === 0) return null;
  const [, maker] = OLDER.find(([ending]) => names.some((name) => ending.test(name))) ?? [];
  if (maker)
    return `this is a project of RPG Maker ${maker}, and only those of MV and MZ can be read. Convert it to MV first`;
  if (
    names.some((name) => /^(actors|system)\.(?!json$)|\.(nw|pak|evb)$/i.test(name)) &&
    missing.length === NEEDED.length
  )
    return 'its data is packed or encrypted. Give the project as the editor saves it, and not the finished game';
  return missing.length === NEEDED.length
    ? "it holds no RPG Maker project. Give a project's folder, or its `data`"
    : `the project lacks ${missing.join(', ')}. Give all the files of its \`data\`, or save it again in the editor`;
}

function parse<Schema extends z.ZodMiniType>(
  file: string,
  contents: Contents,
  schema: Schema,
): z.output<Schema> {
  if (contents.length > MOST_PROJECT_BYTES)
    throw new ImportError(`${file} may have ${MOST_PROJECT_BYTES} bytes`);
  let data: unknown;
  try {
    data = JSON.parse(
      (typeof contents === 'string' ? contents : decodeText(contents)).replace(/^\ufeff/, ''),
    );
  } catch {
    throw new ImportError(
      `${file} is damaged or encrypted, for it is no JSON. Give the project as the editor saves it`,
    );
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [id, ...keys] = result.error.issues[0]!.path.map(String);
  const place =
    id === undefined
      ? 'it'
      : keys.length > 0
        ? `\`${keys.join('.')}\` of entry ${id}`
        : `entry ${id}`;
  throw new ImportError(
    `${file} is damaged or encrypted: ${place} is not as RPG Maker writes it. Open the project in the editor, and save it again`,
  );
}

const PLUGIN_LIST = z.array(z.object({ name: z.string(), status: z.boolean() }));

/** The file is one assignment of a JSON list. */
function pluginsIn(contents: Contents | undefined): string[] | undefined {
  if (contents === undefined) return undefined;
  try {
    const script = typeof contents === 'string' ? contents : decodeText(contents);
    const plugins = parse(
      PLUGINS,
      script.slice(script.indexOf('['), script.lastIndexOf(']') + 1),
      PLUGIN_LIST,
    );
    return plugins.filter(({ status }) => status).map(({ name }) => name);
  } catch {
    return undefined;
  }
}

/** The editor fills its tables with rows that have no name. One stays only if something needs it. */
function dropBlanks(project: Project): void {
  const all = <Name extends TableName>(name: Name): Row<Name>[] => rowsOf(project, name);
  const keep = <Name extends TableName>(
    name: Name,
    ids: readonly number[],
    matters: (row: Row<Name>) => boolean = () => false,
  ): void => {
    const needed = new Set(ids);
    for (const row of all(name))
      if (row.name === '' && !needed.has(row.id) && !matters(row)) project[name].delete(row.id);
  };
  keep('Actors', project.system.partyMembers);
  keep(
    'Classes',
    all('Actors').map(({ classId }) => classId),
  );
  keep('Troops', [], ({ members }) => members.length > 0);
  keep(
    'Enemies',
    all('Troops').flatMap(({ members }) => members.map(({ enemyId }) => enemyId)),
  );
  const skills = [
    ...all('Classes').flatMap(({ learnings }) => learnings),
    ...all('Enemies').flatMap(({ actions }) => actions),
  ];
  keep(
    'Skills',
    [ATTACK, GUARD, ...skills.map(({ skillId }) => skillId)],
    ({ damage, effects }) => damage.type > 0 || effects.length > 0,
  );
  keep('Items', []);
  for (const name of ['Weapons', 'Armors'] as const)
    keep(
      name,
      all('Actors').flatMap(({ equips }) => equips),
    );
  keep('States', [DEATH], ({ traits, restriction }) => traits.length > 0 || restriction > 0);
}

/** `files` are by their names, without folders. */
export function readProject(files: ReadonlyMap<string, Contents>): Project {
  const problem = whyNoProject([...files.keys()]);
  if (problem) throw new ImportError(problem);
  const byName = new Map([...files].map(([name, contents]) => [name.toLowerCase(), contents]));
  const read = <Schema extends z.ZodMiniType>(name: string, schema: Schema): z.output<Schema> =>
    parse(`${name}.json`, byName.get(`${name.toLowerCase()}.json`)!, schema);
  const tables = Object.entries(TABLES).map(([name, row]) => {
    const rows = read(name, z.array(z.nullable(row)));
    if (rows.length > LIMITS.listItems + 1)
      throw new ImportError(`${name}.json may have ${LIMITS.listItems} entries`);
    return [name, new Map(rows.flatMap((one, id) => (one ? [[id, { ...one, id }] as const] : [])))];
  });
  const project = {
    ...Object.fromEntries(tables),
    system: read('System', SYSTEM),
    plugins: pluginsIn(byName.get(PLUGINS)),
  } as Project;
  dropBlanks(project);
  return project;
}
