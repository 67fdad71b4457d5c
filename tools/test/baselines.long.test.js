import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apiReport } from '../src/baselines/api.js';
import { baselinesOf } from '../src/baselines/index.js';

const root = join(__dirname, '../..');
const read = (file) => readFileSync(join(root, 'tools/baselines', file), 'utf8');

it.each(baselinesOf(root))(
  'has %s up to date (`npm run baselines` rewrites it)',
  (file, text) => {
    expect(text()).toBe(read(file));
  },
  300_000,
);

describe("a library's report", () => {
  const library = mkdtempSync(join(tmpdir(), 'turnwright-'));
  afterAll(() => rmSync(library, { recursive: true }));

  function reportOn(declarations) {
    const exports = { '.': { import: { default: './dist/esm/index.js' } } };
    writeFileSync(join(library, 'package.json'), JSON.stringify({ name: 'dice', exports }));
    mkdirSync(join(library, 'dist/esm'), { recursive: true });
    writeFileSync(join(library, 'dist/esm/index.d.ts'), `${declarations}\nexport {};`);
    return apiReport(root, library);
  }

  it('fails for a public type that is not exported, or only by an internal entry', () => {
    expect(() => reportOn('interface Die {}\nexport interface Cup { die: Die }')).toThrow(
      /ae-forgotten-export.*"Die"/,
    );
    const internal = "import { Path } from '@turnwright/game-core/internal/format';";
    expect(() => reportOn(`${internal}\nexport interface Cup { path: Path }`)).toThrow(/Path/);
  });

  it('leaves out what is internal, with the types that only it needs', () => {
    const report = reportOn(`interface Die {}
      export interface Cup { size: number }
      /** @internal */
      export interface Cup { die: Die }`);
    expect(report).toContain('size: number');
    expect(report).not.toMatch(/die/i);
  });
});
