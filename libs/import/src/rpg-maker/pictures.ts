// A project's faces, battlers, icons, battle background and title, as the `image` of what they show.
import type { RulesDefinition } from '@turnwright/game-core';
import { digestOf } from '@turnwright/game-core/internal/format';
import { toBase64 } from '@turnwright/game-core/internal/decode';
import { MEDIA_LIMITS } from '@turnwright/game-core/internal/look';
import { quote } from '@turnwright/game-core/internal/text';
import { cell, layered, sizeOf, unpack } from './png.js';
import { rowsOf, type Row, type TableName } from './project.js';
import type { Translation } from './translation.js';

/** How an import gets at a project's pictures, and where the rules will find them. */
export interface PictureSource {
  /** Gives a file such as `img/enemies/Bat.png`, if the project has it. */
  read(path: string): Uint8Array | undefined;
  /** From the rules file, such as `pictures`. */
  readonly folder: string;
}

const FACE_COLUMNS = 4;
const ICON_COLUMNS = 16;
const WITH_ICONS = [
  ['Skills', 'actions'],
  ['Items', 'items'],
  ['Weapons', 'gear'],
  ['Armors', 'gear'],
  ['States', 'conditions'],
] as const;

class Gallery {
  /** By their paths from the rules file. */
  readonly pictures = new Map<string, Uint8Array>();
  readonly lacking = new Set<string>();
  private readonly paths = new Map<string, string | undefined>();
  private readonly sheets = new Map<string, ReturnType<typeof unpack>>();

  constructor(private readonly source: PictureSource) {}

  private read(file: string): Uint8Array | null {
    const png = this.source.read(`img/${file}.png`);
    return png && sizeOf(png) ? png : null;
  }

  /** Makes a picture once. Its name holds a digest, so that no later import writes over another. */
  private keep(
    id: string,
    file: string,
    ending: string,
    make: () => Uint8Array | null,
  ): string | undefined {
    if (!this.paths.has(id)) {
      const bytes = make();
      const name = id.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
      const fits = bytes && bytes.length <= MEDIA_LIMITS.pictureBytes;
      const path = fits
        ? `${this.source.folder}/${name}-${digestOf(toBase64(bytes))}.${ending}`
        : undefined;
      if (path) this.pictures.set(path, bytes!);
      else this.lacking.add(`img/${file}.png`);
      this.paths.set(id, path);
    }
    return this.paths.get(id);
  }

  /** These files, each over the one before. A name that the editor left empty ends in `/`. */
  whole(given: readonly string[], hue = 0): string | undefined {
    const files = given.filter((file) => !file.endsWith('/'));
    if (files.length === 0) return undefined;
    const isPlain = files.length === 1 && hue === 0;
    return this.keep(
      [...files, hue || []].flat().join(' '),
      files[0]!,
      isPlain ? 'png' : 'svg',
      () => {
        const pngs = files.flatMap((file) => this.read(file) ?? []);
        return isPlain || pngs.length === 0 ? (pngs[0] ?? null) : layered(pngs, hue);
      },
    );
  }

  cut(file: string, columns: number, index: number): string | undefined {
    if (file.endsWith('/')) return undefined;
    if (!this.sheets.has(file)) {
      const png = this.read(file);
      this.sheets.set(file, png && unpack(png));
    }
    const sheet = this.sheets.get(file);
    return this.keep(`${file} ${index}`, file, 'png', () =>
      sheet ? cell(sheet, columns, index) : null,
    );
  }
}

/** Gives the entries of `definition` their `image`, and returns the files that those name. */
export function addPictures(
  t: Translation,
  definition: RulesDefinition,
  source: PictureSource,
): ReadonlyMap<string, Uint8Array> {
  const gallery = new Gallery(source);
  const { system } = t.project;
  const give = <Name extends TableName>(
    table: Name,
    section: 'classes' | 'encounters' | (typeof WITH_ICONS)[number][1],
    imageOf: (row: Row<Name>) => string | undefined,
  ): void => {
    for (const row of rowsOf(t.project, table)) {
      const entry = definition[section]?.[t.keys.of(table, row.id)!];
      if (entry) entry.image = imageOf(row);
    }
  };
  const battlers = system.optSideView ? 'sv_enemies' : 'enemies';
  const background = [
    `battlebacks1/${system.battleback1Name}`,
    `battlebacks2/${system.battleback2Name}`,
  ];
  definition.image = gallery.whole([`titles1/${system.title1Name}`]);
  give('Actors', 'classes', (actor) =>
    gallery.cut(`faces/${actor.faceName}`, FACE_COLUMNS, actor.faceIndex),
  );
  give('Enemies', 'classes', (enemy) =>
    gallery.whole([`${battlers}/${enemy.battlerName}`], enemy.battlerHue),
  );
  give('Troops', 'encounters', () => gallery.whole(background));
  for (const [table, section] of WITH_ICONS)
    give(table, section, ({ iconIndex }) =>
      iconIndex > 0 ? gallery.cut('system/IconSet', ICON_COLUMNS, iconIndex) : undefined,
    );
  const [first, ...more] = gallery.lacking;
  if (first !== undefined)
    t.omit(
      `the picture ${quote(first)}${more.length > 0 ? ` and ${more.length} more` : ''}`,
      'missing, encrypted or too large',
      null,
    );
  return gallery.pictures;
}
