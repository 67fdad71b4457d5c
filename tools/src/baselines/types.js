// Lists each library's public types, one member a line, from the source.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const LIBRARIES = ['game-core', 'protocols', 'simulation', 'session'];

/** Types that users only pass around, with the members of each that are public all the same. */
const OPAQUE = new Map([
  ['Ruleset', ['name', 'description', 'definition']],
  ['GameState', ['format']],
  ['CampaignState', ['format', 'campaign', 'stage', 'party', 'fight']],
  ['Job', []],
  ['Tally', []],
]);

const IN_FULL =
  ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/**
 * @param {string} root
 * @returns {[name: string, file: string][]}
 */
function entriesOf(root) {
  return LIBRARIES.flatMap((library) => {
    const { name, exports } = JSON.parse(
      readFileSync(join(root, 'libs', library, 'package.json'), 'utf8'),
    );
    return Object.entries(exports)
      .filter(([path, target]) => target['@turnwright/source'] && path !== './internal/*')
      .map(
        ([path, target]) =>
          /** @type {[string, string]} */ ([
            name + path.slice(1),
            join(root, 'libs', library, target['@turnwright/source']),
          ]),
      );
  });
}

/** @param {ts.Symbol} symbol */
const isOurs = (symbol) =>
  symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules')) ??
  false;

/** @param {ts.Symbol} member */
function isPublic({ name, valueDeclaration }) {
  const hidden =
    valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Private;
  return !hidden && !/^(#|__#|prototype$)/.test(name);
}

class Lister {
  /** @type {Set<string>} */
  lines = new Set();
  /** @type {Set<ts.Type>} */
  seen = new Set();

  /** @param {ts.TypeChecker} checker */
  constructor(checker) {
    this.checker = checker;
  }

  /**
   * Notes one line, then follows the type to those that it mentions.
   * @param {string} label
   * @param {ts.Type} type
   */
  note(label, type) {
    // The JSON Schema is the baseline of the rules format.
    const isFormat = label.endsWith('.definition') || label.endsWith('RulesDefinition');
    this.lines.add(
      `${label}: ${isFormat ? 'RulesDefinition' : this.checker.typeToString(type, undefined, IN_FULL)}`,
    );
    if (!isFormat) this.follow(type, label);
  }

  /**
   * @param {ts.Type} type
   * @param {string} label For a type with no name of its own.
   */
  follow(type, label) {
    const { checker } = this;
    if (this.seen.has(type)) return;
    this.seen.add(type);
    const symbol = type.aliasSymbol ?? type.getSymbol();
    const name = symbol && isOurs(symbol) && !symbol.name.startsWith('__') ? symbol.name : null;
    const reference = /** @type {ts.TypeReference} */ (type);
    for (const argument of reference.target ? checker.getTypeArguments(reference) : [])
      this.follow(argument, label);
    if (type.isUnion()) {
      if (name)
        this.lines.add(
          `${name} = ${type.types
            .map((part) => this.tagOf(part) ?? checker.typeToString(part, undefined, IN_FULL))
            .sort()
            .join(' | ')}`,
        );
      for (const part of type.types) {
        // A member that several named unions share is listed under each.
        if (name && !part.aliasSymbol) this.seen.delete(part);
        this.follow(part, [name ?? label, this.tagOf(part)].filter(Boolean).join(' '));
      }
      return;
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (signature.declaration && ts.isConstructorDeclaration(signature.declaration))
        this.lines.add(`new ${label}${checker.signatureToString(signature, undefined, IN_FULL)}`);
      for (const parameter of signature.parameters)
        this.follow(checker.getTypeOfSymbol(parameter), `${label}(${parameter.name})`);
      this.follow(signature.getReturnType(), `${label}()`);
    }
    for (const index of checker.getIndexInfosOfType(type)) this.follow(index.type, `${label}[]`);
    for (const member of checker.getPropertiesOfType(type).filter(isOurs).filter(isPublic)) {
      if (OPAQUE.get(name ?? '')?.includes(member.name) === false) continue;
      this.note(
        `${name ?? label}.${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}`,
        checker.getTypeOfSymbol(member),
      );
    }
  }

  /**
   * What tells a member of a union from the others, such as an event's type.
   * @param {ts.Type} type
   */
  tagOf(type) {
    const tag = type.getProperty('type') ?? type.getProperty('verb');
    const value = tag && this.checker.getTypeOfSymbol(tag);
    return value?.isStringLiteral() ? `<${value.value}>` : undefined;
  }
}

/** @param {string} root */
export function publicTypes(root) {
  const entries = entriesOf(root);
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
  );
  const checker = program.getTypeChecker();
  const lister = new Lister(checker);
  for (const [entry, file] of entries) {
    const module = checker.getSymbolAtLocation(
      /** @type {ts.Node} */ (program.getSourceFile(file)),
    );
    for (const exported of checker
      .getExportsOfModule(/** @type {ts.Symbol} */ (module))
      .sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const symbol =
        exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue = symbol.flags & ts.SymbolFlags.Value;
      lister.note(
        `${entry} ${isValue ? '' : 'type '}${exported.name}`,
        isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol),
      );
    }
  }
  return [...lister.lines].sort();
}
