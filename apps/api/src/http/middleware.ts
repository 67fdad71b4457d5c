import { isMapping } from '@turnwright/game-core/internal/format';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { ApiError } from '../errors.js';
import type { QueryValidator } from '../graphql/query-validator.js';
import { LIMITS } from '../limits.js';
import type { ClientPolicy } from './client-policy.js';
import { explorer } from './explorer.js';

const GRAPHQL_RESPONSE = 'application/graphql-response+json';

// Apollo 3 would take other types and charsets, and with them forged requests (GHSA-9q82-xgwf-vj6h).
const UTF8_JSON = /^application\/json\s*(;\s*charset="?utf-8"?\s*)?$/i;

export function reject(response: Response, status: number, message: string): void {
  response.status(status).json({ errors: [new ApiError('BAD_REQUEST', message)] });
}

const noStore: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

function limitRate(policy: ClientPolicy): RequestHandler {
  return async (request, response, next) => {
    const limited = await policy.countRequest(
      policy.addressOf(request),
      policy.credentialsIn(request.headers),
    );
    if (!limited) return next();
    response.set('Retry-After', String(limited.seconds));
    response.status(429).json({ errors: [limited] });
  };
}

const checkHeaders: RequestHandler = ({ method, headers }, response, next) => {
  const type = headers['content-type'];
  if (method !== 'GET' && method !== 'POST') {
    return reject(response.set('Allow', 'GET, POST'), 405, 'send a GET or a POST');
  }
  if (type === undefined ? method === 'POST' : !UTF8_JSON.test(type)) {
    return reject(response, 415, 'send UTF-8 JSON, with Content-Type: application/json');
  }
  next();
};

/** Leaves the one type that the answer will have as the request's `Accept`, for all that follows. */
const chooseMediaType: RequestHandler = (request, _response, next) => {
  request.headers.accept =
    request.accepts('application/json', GRAPHQL_RESPONSE) || 'application/json';
  next();
};

function readBody(): RequestHandler {
  const parseJson = express.json({ limit: LIMITS.bodyBytes, inflate: false });
  return (request, response, next) =>
    parseJson(request, response, (error?: unknown) => {
      if (!error) return next();
      const { status } = error as { status?: number };
      if (status === 415) return reject(response, 415, 'send the body with no compression');
      if (status !== 413) return reject(response, 400, 'the body is not valid JSON');
      const tooLarge = new ApiError('BODY_TOO_LARGE', `a body may have ${LIMITS.bodyBytes} bytes`);
      response.status(413).json({ errors: [tooLarge] });
    });
}

interface Params {
  readonly query: string;
  readonly operationName?: string | null;
}

function isOptionalMapping(value: unknown, asText: boolean): boolean {
  try {
    const parsed: unknown = asText && typeof value === 'string' ? JSON.parse(value) : value;
    return parsed == null || isMapping(parsed);
  } catch {
    return false;
  }
}

/** The request's parameters, or what is wrong with them. */
function paramsOf({ method, query, body }: Request): Params | string {
  const params: unknown = method === 'GET' ? query : body;
  if (!isMapping(params)) return 'send one operation, as a JSON object';
  if (typeof params.query !== 'string') {
    return 'POST a JSON object with a query, such as {"query": "{ rulesets { key } }"}';
  }
  if (typeof (params.operationName ?? '') !== 'string') return 'operationName must be text';
  const bad = ['variables', 'extensions'].find(
    (name) => !isOptionalMapping(params[name], method === 'GET'),
  );
  return bad ? `${bad} must be an object` : (params as unknown as Params);
}

function validateQuery(policy: ClientPolicy, validator: QueryValidator): RequestHandler {
  return (request, response, next) => {
    const params = paramsOf(request);
    if (typeof params === 'string') return reject(response, 400, params);
    const valid = validator.validate(params.query, params.operationName);
    if (Array.isArray(valid)) {
      // GraphQL over HTTP: only the newer media type gives a bad document a status of its own.
      if (request.headers.accept === GRAPHQL_RESPONSE) response.status(400).type(GRAPHQL_RESPONSE);
      return void response.json({ errors: valid });
    }
    const kind = valid.operation.operation;
    if (kind === 'subscription') return reject(response, 400, 'subscribe over graphql-ws');
    if (kind === 'mutation' && request.method === 'GET') {
      return reject(response.set('Allow', 'POST'), 405, 'send a mutation as a POST');
    }
    policy.logOperation(policy.addressOf(request), 'http', valid.operation);
    next();
  };
}

/** Checks an HTTP request before Apollo parses it. Nest's guards would run only after that. */
export function graphqlMiddleware(
  policy: ClientPolicy,
  validator: QueryValidator,
  explorerPage: URL,
): RequestHandler[] {
  return [
    noStore,
    limitRate(policy),
    explorer(explorerPage),
    checkHeaders,
    chooseMediaType,
    readBody(),
    validateQuery(policy, validator),
  ];
}
