// Reports a built library's public types, with API Extractor.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import ts from 'typescript';

/**
 * Declarations without what is marked `@internal`. API Extractor can trim that too, but it would
 * still ask for every type that such a member mentions to be exported.
 * @param {string} text
 */
function withoutInternals(text) {
  const file = ts.createSourceFile('any.d.ts', text, ts.ScriptTarget.Latest, true);
  /** @param {ts.Node} node */
  const strip = (node) => {
    if (!ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal'))
      return void ts.forEachChild(node, strip);
    text = text.slice(0, node.pos) + ' '.repeat(node.end - node.pos) + text.slice(node.end);
  };
  if (text.includes('@internal')) strip(file);
  return text;
}

/**
 * One module for all the public entries, since each may use the types that another exports.
 * @param {Record<string, { import?: { default: string } }>} entries A package's `exports`.
 */
function joinEntries(entries) {
  return Object.entries(entries)
    .filter(([path, target]) => target.import && !path.startsWith('./internal/'))
    .map(([path, target]) => {
      const names = path === '.' ? '*' : `* as ${path.slice(2).replace(/\W/g, '_')}`;
      return `export ${names} from '${target.import?.default}';\n`;
    })
    .join('');
}

/**
 * @param {string} library Its folder.
 * @param {string} copy Where its declarations go.
 */
function copyDeclarations(library, copy) {
  const built = fs.readdirSync(join(library, 'dist/esm'), { recursive: true, encoding: 'utf8' });
  for (const name of built.filter((file) => file.endsWith('.d.ts'))) {
    const file = join('dist/esm', name);
    fs.mkdirSync(dirname(join(copy, file)), { recursive: true });
    fs.writeFileSync(
      join(copy, file),
      withoutInternals(fs.readFileSync(join(library, file), 'utf8')),
    );
  }
  const manifest = fs.readFileSync(join(library, 'package.json'), 'utf8');
  fs.writeFileSync(join(copy, 'package.json'), manifest);
  fs.writeFileSync(join(copy, 'all.d.ts'), joinEntries(JSON.parse(manifest).exports));
}

/**
 * @param {string} copy
 * @returns {{ report: string, problems: string[] }}
 */
function extract(copy) {
  const compilerOptions = { module: 'nodenext', lib: ['es2023'], types: [], skipLibCheck: true };
  const error = { logLevel: ExtractorLogLevel.Error };
  const none = { logLevel: ExtractorLogLevel.None };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(copy, 'package.json'),
    configObject: {
      projectFolder: copy,
      mainEntryPointFilePath: join(copy, 'all.d.ts'),
      compiler: { overrideTsconfig: { compilerOptions, files: ['all.d.ts'] } },
      apiReport: {
        enabled: true,
        reportFileName: 'all',
        reportFolder: copy,
        reportTempFolder: copy,
      },
      newlineKind: 'lf',
      messages: {
        compilerMessageReporting: { default: error },
        extractorMessageReporting: { default: none, 'ae-forgotten-export': error },
      },
    },
  });
  /** @type {string[]} */
  const problems = [];
  Extractor.invoke(config, {
    messageCallback(message) {
      message.handled = true;
      if (message.logLevel === ExtractorLogLevel.Error)
        problems.push(message.formatMessageWithLocation(copy));
    },
  });
  const report = fs.readFileSync(join(copy, 'all.api.md'), 'utf8');
  const internals = report.match(/^import .*\/internal\/.*/gm) ?? [];
  return { report, problems: [...problems, ...internals.map((line) => `It needs ${line}`)] };
}

/**
 * Throws if a public signature has a type that no public entry exports.
 * @param {string} root
 * @param {string} library Its folder.
 */
export function apiReport(root, library) {
  const copy = fs.mkdtempSync(join(tmpdir(), 'turnwright-'));
  try {
    fs.symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
    copyDeclarations(library, copy);
    const { report, problems } = extract(copy);
    if (problems.length > 0) throw new Error([`In ${library}:`, ...problems].join('\n'));
    return report;
  } finally {
    fs.rmSync(copy, { recursive: true });
  }
}
