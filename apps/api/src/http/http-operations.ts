// GraphQL over HTTP. graphql-http reads the request and writes the answer, with our guards between.
import type { Request, RequestHandler } from 'express';
import { GraphQLError, type ExecutionResult, type FormattedExecutionResult } from 'graphql';
import { createHandler, type RequestParams, type Response } from 'graphql-http';
import { ApiError } from '../errors.js';
import type { QueryValidator } from '../graphql/query-validator.js';
import type { ClientPolicy } from './client-policy.js';
import { reject, SEND_JSON } from './middleware.js';

export type RunOperation = (
  params: RequestParams,
  request: Request,
) => Promise<FormattedExecutionResult>;

const EXAMPLE = 'Send one operation, as in {"query": "{ rulesets { key } }"}';

/** graphql-http gives these with no body. */
const MENDS = new Map([
  [405, 'send a GET or a POST'],
  [406, 'accept application/json or application/graphql-response+json'],
  [415, SEND_JSON],
]);

function refusal(status: number, message: string, headers = {}): Response {
  const body = JSON.stringify({ errors: [new ApiError('BAD_REQUEST', message)] });
  return [
    body,
    { status, statusText: '', headers: { 'content-type': 'application/json', ...headers } },
  ];
}

export function httpOperations(
  policy: ClientPolicy,
  validator: QueryValidator,
  run: RunOperation,
): RequestHandler {
  const handle = createHandler<Request, null>({
    // A plain error is its own, about a request that holds no operation.
    formatError: (error) =>
      error instanceof Error && !(error instanceof GraphQLError)
        ? new ApiError('BAD_REQUEST', `${error.message}. ${EXAMPLE}`)
        : error,
    async onSubscribe({ raw: request }, params) {
      const valid = validator.validate(params.query, params.operationName);
      if (Array.isArray(valid)) return valid;
      const kind = valid.operation.operation;
      if (kind === 'subscription') return refusal(400, 'subscribe over graphql-ws');
      if (kind === 'mutation' && request.method === 'GET')
        return refusal(405, 'send a mutation as a POST', { allow: 'POST' });
      policy.logOperation(policy.addressOf(request), 'http', valid.operation);
      const result = await run(params, request);
      if (result.data !== undefined) return result as ExecutionResult;
      // The variables were at fault. Given as errors, they get the status of a bad document.
      return result.errors!.map((error) => Object.assign(new GraphQLError(error.message), error));
    },
  });
  return (request, response, next) => {
    const { method, url, headers, body } = request;
    handle({ method, url, headers, body, raw: request, context: null })
      .then(([answer, { status, headers }]) => {
        response.status(status).set(headers ?? {});
        if (answer === null) reject(response, status, MENDS.get(status) ?? EXAMPLE);
        else response.send(answer);
      })
      .catch(next);
  };
}
