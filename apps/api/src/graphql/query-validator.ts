import { quote } from '@turnwright/game-core/internal/text';
import {
  getOperationAST,
  GraphQLError,
  Kind,
  KnownFragmentNamesRule,
  Lexer,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  OverlappingFieldsCanBeMergedRule,
  parse,
  Source,
  specifiedRules,
  TokenKind,
  UniqueFragmentNamesRule,
  validate,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { sizeOfSelection } from './selection-size.js';

const FRAGMENT_RULES = [
  UniqueFragmentNamesRule,
  KnownFragmentNamesRule,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
];

const OTHER_RULES = specifiedRules.filter((rule) => rule !== OverlappingFieldsCanBeMergedRule);

export interface ValidQuery {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
}

function hasTooManyTokens(source: Source): boolean {
  const lexer = new Lexer(source);
  for (let tokens = 0; lexer.advance().kind !== TokenKind.EOF; tokens++)
    if (tokens === LIMITS.queryTokens) return true;
  return false;
}

function read(query: string): DocumentNode | ApiError[] {
  const source = new Source(query);
  try {
    if (!hasTooManyTokens(source)) return parse(source);
    return [new ApiError('QUERY_TOO_LARGE', `a query may have ${LIMITS.queryTokens} tokens`)];
  } catch (error) {
    // Anything else is the parser running out of stack.
    if (!(error instanceof GraphQLError)) return [tooDeep()];
    return [new ApiError('GRAPHQL_PARSE_FAILED', error.message, error)];
  }
}

function tooDeep(): ApiError {
  return new ApiError('QUERY_TOO_DEEP', `a query may be ${LIMITS.queryDepth} fields deep`);
}

function tooRepetitive(): ApiError {
  const message =
    'the query repeats a field too often to be checked. Ask once, or give each an alias';
  return new ApiError('QUERY_TOO_LARGE', message);
}

function checkSize({ definitions }: DocumentNode): ApiError[] | null {
  const fragments = Object.fromEntries(
    definitions.flatMap((it) =>
      it.kind === Kind.FRAGMENT_DEFINITION ? [[it.name.value, it]] : [],
    ),
  );
  let fields = 0;
  for (const definition of definitions) {
    if (definition.kind !== Kind.OPERATION_DEFINITION) continue;
    const size = sizeOfSelection(definition.selectionSet, fragments);
    if (size.depth > LIMITS.queryDepth) return [tooDeep()];
    fields += size.fields;
  }
  if (fields <= LIMITS.queryFields) return null;
  const message = `a query may have ${LIMITS.queryFields} fields, with its fragments written out`;
  return [new ApiError('QUERY_TOO_LARGE', message)];
}

/** Parses and validates every query, over HTTP or WebSocket, and caches those that pass. */
export class QueryValidator {
  readonly #valid = new LRUCache<string, DocumentNode>({
    max: 500,
    maxSize: 1_000_000,
    sizeCalculation: (_document, query) => query.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  validate(query: string, operationName?: string | null): ValidQuery | ApiError[] {
    const document = this.#valid.get(query) ?? this.check(query);
    if (Array.isArray(document)) return document;
    const operation = getOperationAST(document, operationName);
    if (operation) return { document, operation };
    const message = operationName
      ? `the query has no operation called ${quote(operationName)}`
      : 'the query has several operations. Name one in operationName';
    return [new ApiError('BAD_REQUEST', message)];
  }

  private check(query: string): DocumentNode | ApiError[] {
    const document = read(query);
    if (Array.isArray(document)) return document;
    // Full validation takes quadratic time, so the size comes first, and that needs sound fragments.
    const errors =
      this.errorsIn(document, FRAGMENT_RULES) ??
      checkSize(document) ??
      this.errorsIn(document, OTHER_RULES) ??
      this.conflictsIn(document);
    if (errors) return errors;
    this.#valid.set(query, document);
    return document;
  }

  private errorsIn(document: DocumentNode, rules: ValidationRule[]): ApiError[] | null {
    const errors = validate(this.schema, document, rules, { maxErrors: 10 });
    if (errors.length === 0) return null;
    return errors.map((error) => new ApiError('GRAPHQL_VALIDATION_FAILED', error.message, error));
  }

  /** A conflict points at its fields. An error that does not is graphql giving up on too many pairs. */
  private conflictsIn(document: DocumentNode): ApiError[] | null {
    const errors = this.errorsIn(document, [OverlappingFieldsCanBeMergedRule]);
    return errors && !errors[0]!.locations ? [tooRepetitive()] : errors;
  }
}
