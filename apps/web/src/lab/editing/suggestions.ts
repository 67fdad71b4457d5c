import type { Completion } from '@codemirror/autocomplete';
import { rulesets } from '@turnwright/game-core';
import {
  BOT_NAMES,
  FUNCTIONS,
  GROUP_FUNCTIONS,
  GROUPS,
  isMapping,
  WAIT,
} from '@turnwright/game-core/internal/format';
import { SHORT_ICON_NAMES } from '@turnwright/session/internal/look';
import { CURSOR, type Path, type Place } from './place.js';
import { shapesAt } from './shapes.js';

/** For a key whose value names something: the sections that define it. */
const SECTION_OF_VALUES = new Map(
  Object.entries({
    class: 'classes',
    summon: 'classes',
    become: 'classes',
    talents: 'talents',
    grant: 'talents',
    currency: 'pools',
    ware: 'items gear',
    sells: 'items gear',
    fight: 'encounters',
    action: 'actions',
    actions: 'actions',
    use: 'actions items',
    apply: 'conditions',
    remove: 'conditions',
    immune: 'conditions',
    condition: 'conditions',
    conditions: 'conditions',
    style: 'styles',
    gear: 'gear',
    type: 'damageTypes',
    defaultDamageType: 'damageTypes',
    team: 'teams',
    bot: 'strategies',
  }),
);

/** The same for a mapping whose keys name something. */
const SECTION_OF_KEYS = new Map(
  Object.entries({
    stats: 'stats',
    add: 'stats',
    multiply: 'stats',
    set: 'stats',
    change: 'stats',
    spends: 'pools',
    gain: 'pools',
    pools: 'pools',
    bag: 'items gear',
    give: 'items gear',
    drops: 'items gear',
    bags: 'teams',
    remember: 'variables',
    takes: 'damageTypes',
    wins: 'teams',
    active: 'teams',
  }),
);

/** Values that no file has to define. */
const GIVEN = new Map<string, readonly string[]>(
  Object.entries({
    extends: Object.keys(rulesets),
    icon: Object.keys(SHORT_ICON_NAMES),
    bot: [...BOT_NAMES],
    use: [WAIT],
    to: ['target', 'user', 'source', 'allies', 'enemies', 'reserves'],
  }),
);

const CALLS = [
  ...[...FUNCTIONS.values(), ...GROUP_FUNCTIONS.values()].map(({ form }) => form),
  'if(test, a, b)',
  "has(who, 'poisoned')",
  "stacks(who, 'poisoned')",
  "carried('tonic')",
  'alive(who)',
  'fielded(who)',
  "is('spell')",
];

const plain = (labels: readonly string[]): Completion[] => labels.map((label) => ({ label }));

const within = (data: unknown, path: Path): unknown =>
  path.reduce((part, step) => (isMapping(part) && step !== 0 ? part[step] : undefined), data);

function namesIn(mapping: unknown): Completion[] {
  return Object.entries(isMapping(mapping) ? mapping : {}).map(([label, value]) => ({
    label,
    detail: typeof value === 'number' ? String(value) : undefined,
    info: isMapping(value) && typeof value.description === 'string' ? value.description : undefined,
  }));
}

function parentOf({ data }: Place): unknown {
  const key = String(data.extends);
  return Object.hasOwn(rulesets, key) ? rulesets[key as keyof typeof rulesets].definition : {};
}

/** What the file, the encounter at hand, and what the file extends define in a section. */
function defined(place: Place, section: string | undefined): Completion[] {
  if (section === undefined) return [];
  if (section.includes(' ')) return section.split(' ').flatMap((one) => defined(place, one));
  const fromSheets = within(place.data, ['tables', section]) ? place.loaded : {};
  const scopes = place.path[0] === 'encounters' ? [place.path.slice(0, 2), []] : [[]];
  return [
    ...[place.data, parentOf(place), fromSheets].flatMap((data) =>
      scopes.flatMap((scope) => namesIn(within(data, [...scope, section]))),
    ),
    ...plain(section === 'stats' ? ['maxHealth', 'maxMana'] : []),
  ];
}

/** The words under `tags`, in the file and in what it extends. */
function tagsOf(place: Place, sections: readonly string[]): Completion[] {
  const entries = [place.data, parentOf(place)].flatMap((data) => [
    within(data, ['everyone']),
    ...sections.flatMap((section) => Object.values(within(data, [section]) ?? {})),
  ]);
  return entries
    .flatMap((entry) => within(entry, ['tags']))
    .flatMap((label) => (typeof label === 'string' ? { label, detail: 'tag' } : []));
}

const TRAITS = ['conditions', 'styles', 'gear', 'talents', 'classes'];

function keysAt(place: Place): Completion[] {
  const { path, data } = place;
  const known = shapesAt(path).flatMap(({ properties = {} }) =>
    Object.entries(properties).map(([label, { description }]) => ({ label, info: description })),
  );
  const named = defined(
    place,
    SECTION_OF_KEYS.get(path.at(-2) === 'bags' ? 'bag' : String(path.at(-1))),
  );
  const taken = new Set(namesIn(within(data, path)).map(({ label }) => label));
  return [...known, ...named, ...namesIn(within(parentOf(place), path))]
    .filter(({ label }) => !taken.has(label))
    .map(({ label, info }) => ({ label, info, type: 'key' }));
}

function inFormula(place: Place): Completion[] {
  const { lead, path } = place;
  const all = (...sections: string[]): Completion[] =>
    sections.flatMap((one) => defined(place, one));
  if (/\bis\(\s*['"]$/.test(lead))
    return [...all('actions', 'damageTypes'), ...tagsOf(place, ['actions'])];
  if (/\bcarried\(\s*['"]$/.test(lead)) return all('items', 'gear');
  if (/['"]$/.test(lead)) return [...all(...TRAITS), ...tagsOf(place, TRAITS)];
  const group = /\b(\w+)\(\s*$/.exec(lead)?.[1]?.toLowerCase();
  if (GROUP_FUNCTIONS.has(group ?? '')) return plain([...GROUPS.keys()]);
  if (/\bstory\.$/.test(lead)) return all('variables');
  if (/\bgame\.$/.test(lead)) return plain(['round']);
  if (/\p{L}\.$/u.test(lead))
    return [...all('stats', 'pools'), ...plain(['level', 'health', 'mana'])];
  return [
    ...all('constants').map((constant) => ({ ...constant, boost: 1 })),
    ...(path.includes('stats')
      ? [...all('stats'), ...plain(['level'])]
      : plain(['user', 'target', 'game'])),
    ...plain([...GROUP_FUNCTIONS.keys()].some((name) => lead.includes(`${name}(`)) ? ['each'] : []),
    ...CALLS.map((form) => {
      const open = form.indexOf('(');
      return { label: form.slice(0, open), detail: form.slice(open) };
    }),
  ];
}

/** The `id`s of the mappings in `data` that pass a test. */
function idsIn(
  data: unknown,
  test: (entry: Readonly<Record<string, unknown>>) => unknown,
): string[] {
  if (typeof data !== 'object' || data === null) return [];
  const id =
    isMapping(data) && test(data) && (data.id ?? (data.class && (data.name ?? data.class)));
  return [
    ...(typeof id === 'string' ? [id] : []),
    ...Object.values(data).flatMap((part) => idsIn(part, test)),
  ];
}

/** Steps and members, in the campaign or the encounter at hand. */
function idsFor({ data, path }: Place, key: string): string[] {
  const here = within(data, path.slice(0, 2));
  if (key === 'goto') return idsIn(here, (step) => !step.class);
  if (key === 'enter') return idsIn(data.encounters, (member) => member.arrives);
  return ['leave', 'speaker', 'to'].includes(key) ? idsIn(here, (member) => member.class) : [];
}

function valuesAt(place: Place): Completion[] {
  const shapes = shapesAt(place.path);
  const types = new Set(shapes.flatMap(({ type }) => type ?? []));
  const fixed = shapes.flatMap((shape) => shape.enum ?? shape.const ?? []).map(String);
  if (fixed.length > 0) return plain(fixed);
  if (!types.has('string')) return plain(types.has('boolean') ? ['true', 'false'] : []);
  if (types.has('number') || types.has('boolean')) return inFormula(place);
  const key = String(place.path.findLast((step) => step !== 0));
  return [
    ...defined(place, SECTION_OF_VALUES.get(key)),
    ...plain(GIVEN.get(key) ?? []),
    ...plain(idsFor(place, key)),
    ...(key === 'remove' ? tagsOf(place, ['conditions']) : []),
    ...(key === 'tags' ? tagsOf(place, place.path[0] === 'actions' ? ['actions'] : TRAITS) : []),
  ];
}

/** What may be written at a place. Those of the type `key` want a colon after them. */
export function suggestionsAt(place: Place): Completion[] {
  const found = [
    ...(place.role === 'key' ? [] : valuesAt(place)),
    ...(place.role === 'value' ? [] : keysAt(place)),
  ];
  const seen = new Set<string>();
  return found.filter(
    ({ label }) => !label.includes(CURSOR) && !seen.has(label) && seen.add(label),
  );
}
