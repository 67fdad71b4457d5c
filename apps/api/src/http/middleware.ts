import express, { type RequestHandler, type Response } from 'express';
import { ApiError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { ClientPolicy } from './client-policy.js';
import { explorer } from './explorer.js';

export const SEND_JSON = 'send UTF-8 JSON with no compression, and Content-Type: application/json';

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

function readBody(): RequestHandler {
  const read = express.text({ type: 'application/json', limit: LIMITS.bodyBytes, inflate: false });
  return (request, response, next) =>
    read(request, response, (error?: unknown) => {
      if (!error) return next();
      const { status = 400 } = error as { status?: number };
      if (status !== 413) return reject(response, status, SEND_JSON);
      const tooLarge = new ApiError('BODY_TOO_LARGE', `a body may have ${LIMITS.bodyBytes} bytes`);
      response.status(413).json({ errors: [tooLarge] });
    });
}

/** What an HTTP request passes before its operation is read. Nest's guards would run only after that. */
export function graphqlMiddleware(policy: ClientPolicy, explorerPage: URL): RequestHandler[] {
  return [noStore, limitRate(policy), explorer(explorerPage), readBody()];
}
