import type { RulesDefinition } from '@turnwright/game-core';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { Grid, headerTests, type Row } from '@turnwright/game-core/internal/sheets';
import { quote } from '@turnwright/game-core/internal/text';
import { loadRuleset, type LoadOptions } from '@turnwright/game-core/yaml';
import { ImportError, type Imported, type Omission } from '../imported.js';
import { writeRules } from '../write.js';
import { guessColumns, type Guess } from './guess-columns.js';
import { tabOf, type Workbook } from './tabs.js';

/** A sheet of characters, one a row. */
export interface SheetSource {
  /** As the rules file is to name it, such as `./monsters.csv`. */
  readonly path: string;
  readonly contents: string | Uint8Array | Workbook;
  /** A workbook's tab. The default is the one with most numbers. */
  readonly sheet?: string;
}

/** Starter rules that read a sheet. */
export interface ImportedSheet extends Imported {
  /** The key of its one fight. */
  readonly encounter: string;
  readonly guesses: readonly string[];
}

const DEFAULT_HEALTH = 20;

/** A title has one cell, a row of data has numbers, and under the wrong separator a cell holds the right one. */
function looksLikeHeader({ values }: Row): boolean {
  const filled = values.filter((value) => value.trim() !== '');
  return filled.length > 1 && filled.every((value) => !/^[\d\s.,%+-]+$|[\t;|]/.test(value));
}

const numbersIn = (tab: string): number => tab.match(/(?<=^|\t)-?[\d.]+(?=$|\t)/gm)?.length ?? 0;

function openGrid({ path, contents, sheet }: SheetSource): { grid: Grid; tab?: string } {
  const isPlain = typeof contents === 'string' || ArrayBuffer.isView(contents);
  const fullest = isPlain
    ? undefined
    : [...contents].sort((a, b) => numbersIn(b[1]) - numbersIn(a[1]))[0]?.[0];
  const tab = isPlain ? undefined : tabOf(contents, sheet ?? fullest);
  const text = isPlain ? contents : contents.get(tab!)!;
  if (text.length > LIMITS.sheetBytes)
    throw new ImportError(`a sheet may have ${LIMITS.sheetBytes} bytes`);
  let grid: Grid;
  try {
    grid = new Grid({ file: tab ? `${path}#${tab}` : path, contents: text }, [
      ...headerTests(new Map()),
      looksLikeHeader,
    ]);
  } catch (error) {
    throw new ImportError((error as Error).message);
  }
  if (grid.header && grid.rows.length > 0) return { grid, tab };
  throw new ImportError(
    'it has no table. Give it a row of headers, and under that a row for each character',
  );
}

/** The first stat whose header matches, trying the patterns in order. */
const statLike = (columns: readonly Guess[], ...patterns: RegExp[]): Guess | undefined =>
  patterns.flatMap((pattern) =>
    columns.filter(({ stat, header }) => stat && pattern.test(header)),
  )[0];

function combatOf(columns: readonly Guess[], guesses: string[]): Partial<RulesDefinition> {
  const damage = statLike(columns, /dmg|^dam$|damage/i, /^(atk|attack|str|strength|power)$/i);
  const speed = statLike(columns, /^(spd|speed|agi|agility|dex|dexterity|init|initiative)$/i);
  const hasHealth = columns.some(({ stat }) => stat === 'maxHealth');
  if (!hasHealth)
    guesses.push(
      `No column is health, so all have ${DEFAULT_HEALTH}. If one is, call it maxHealth under \`columns\`.`,
    );
  guesses.push(
    `An attack always hits, and deals ${damage ? `what ${quote(damage.header)} says` : '1d6, since no column that is read looks like damage'}.`,
  );
  guesses.push(`Who goes first is a roll${speed ? ` plus ${quote(speed.header)}` : ''}.`);
  const stats = columns.filter(({ stat }) => stat && !stat.match(/^max(Health|Mana)$/));
  const idle = stats
    .filter((one) => one !== damage && one !== speed)
    .map(({ header }) => quote(header));
  if (idle.length > 0)
    guesses.push(`No rule reads ${idle.join(', ')} yet, so they change no fight.`);
  const rolled = stats.filter(({ hasDice }) => hasDice);
  for (const { header } of rolled)
    guesses.push(`The dice in ${quote(header)} are rolled each time that they are read.`);
  return {
    stats: { maxHealth: DEFAULT_HEALTH, ...Object.fromEntries(stats.map(({ stat }) => [stat, 0])) },
    rolls: Object.fromEntries(rolled.map(({ stat }) => [stat, 'eachTime'])),
    turns: { initiative: speed ? `user.${speed.stat} + d20` : 'd20' },
    everyone: { actions: ['attack'] },
    actions: { attack: { effects: [{ damage: damage ? `user.${damage.stat}` : '1d6' }] } },
  };
}

/** The first two rows that can stand and strike. */
function duellists(definition: RulesDefinition, resolve: LoadOptions['resolve']): string[] {
  const loaded = loadRuleset(writeRules(definition, [], resolve), { resolve });
  const classes = Object.entries((loaded.ok && loaded.ruleset.definition.classes) || {});
  const [, damage = ''] = String(definition.actions!.attack!.effects[0]!.damage).split('.');
  const fit = classes.filter(([, { stats }]) => stats?.maxHealth !== 0 && stats?.[damage] !== 0);
  const [first, second = first] = (fit.length > 0 ? fit : classes).map(([key]) => key);
  if (first === undefined) throw new ImportError('it has no row but notes');
  return [first, second!];
}

/** Writes rules that read a sheet where it lies. It asks nothing, and lists what it guessed. Throws an `ImportError`. */
export function importSheet(source: SheetSource): ImportedSheet {
  const { grid, tab } = openGrid(source);
  const columns = guessColumns(grid);
  const mapped = columns.filter(({ meaning }) => meaning !== undefined);
  const guesses = [
    ...(tab === undefined
      ? []
      : [
          `The tab is ${quote(tab)}, of ${[...(source.contents as Workbook).keys()].map(quote).join(', ')}.`,
        ]),
    ...mapped.flatMap(({ header, meaning }) =>
      meaning ? `${quote(header)} is read as ${meaning}.` : [],
    ),
  ];
  const omitted = columns.flatMap(({ header, why }): Omission[] =>
    why
      ? [
          {
            what: `the column ${quote(header)}`,
            why,
            ...(why === 'it is empty' && { touches: [] }),
          },
        ]
      : [],
  );
  const meanings = Object.fromEntries(
    mapped.map(({ header, meaning }) => [header, meaning ?? null]),
  );
  const definition: RulesDefinition = {
    format: 1,
    name: source.path.replace(/^.*[/\\]|\.\w+$/g, ''),
    tables: { classes: { file: source.path, sheet: tab, columns: meanings } },
    ...combatOf(columns, guesses),
  };
  const resolve: LoadOptions['resolve'] = () => grid;
  const [left, right] = duellists(definition, resolve) as [string, string];
  const teams = {
    left: [{ class: left }],
    right: [{ class: right, id: left === right ? 'twin' : undefined }],
  };
  const whole = { ...definition, encounters: { duel: { teams } }, omitted };
  return { text: writeRules(whole, guesses, resolve), encounter: 'duel', guesses, omitted };
}
