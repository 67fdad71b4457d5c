import { percent, points, signed } from '@turnwright/protocols/internal/wording';
import type { SimulationReport } from '@turnwright/simulation';
import { titleOf } from '@turnwright/game-core/internal/text';
import { characterName } from '@turnwright/simulation/internal/lab';
import type { Row } from '../charts/rows.js';
import { colourOf } from '../../characters/team-colour.js';

export interface Table {
  readonly label: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

type Figures<Item> = Readonly<
  Record<string, readonly [read: (item: Item) => number, kind?: 'share']>
>;

function rowOf<Item extends { name: string }>(
  figures: Figures<Item>,
  item: Item,
  old: Item | undefined,
): Row {
  const columns = Object.values(figures);
  const changes = columns.map(([read, isShare]) => {
    const change = old && (isShare ? points : signed)(read(item) - read(old));
    return change === '0.0' ? undefined : change;
  });
  return {
    cells: [
      item.name,
      ...columns.map(([read, isShare]) => (isShare ? percent(read(item)) : read(item).toFixed(1))),
    ],
    changes: [undefined, ...changes],
  };
}

const CHARACTER: Figures<SimulationReport['characters'][number]> = {
  Deals: [(one) => one.damageDealt],
  Takes: [(one) => one.damageTaken],
  Heals: [(one) => one.healing],
  Survives: [(one) => one.survival, 'share'],
};

const SOURCE: Figures<SimulationReport['sources'][number]> = {
  Uses: [(one) => one.uses],
  Deals: [(one) => one.damage],
  Heals: [(one) => one.healing],
  Share: [(one) => one.damageShare, 'share'],
};

export function characterTable(now: SimulationReport, before: SimulationReport | null): Table {
  return {
    label: 'Characters',
    columns: ['Character', ...Object.keys(CHARACTER)],
    rows: now.characters.map((one) => ({
      ...rowOf(
        CHARACTER,
        { ...one, name: characterName(one) },
        before?.characters.find(({ id, team }) => id === one.id && team === one.team),
      ),
      colour: colourOf(Object.keys(now.teams), one.team),
    })),
  };
}

/** One for each team, with what deals the most first. */
export function actionTables(now: SimulationReport, before: SimulationReport | null): Table[] {
  return Object.keys(now.teams).map((team, _, teams) => ({
    label: `Actions of ${titleOf(team)}`,
    columns: [titleOf(team), ...Object.keys(SOURCE)],
    rows: now.sources
      .filter((one) => one.team === team)
      .sort((a, b) => b.damage - a.damage || b.uses - a.uses)
      .map((one) => ({
        ...rowOf(
          SOURCE,
          one,
          before?.sources.find(
            (old) => old.team === team && old.kind === one.kind && old.key === one.key,
          ),
        ),
        colour: colourOf(teams, team),
      })),
  }));
}
