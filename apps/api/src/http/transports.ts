import type { Server } from 'node:http';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Express } from 'express';
import type { GraphQLSchema } from 'graphql';
import { QueryValidator } from '../graphql/query-validator.js';
import { Metrics } from '../metrics.js';
import { Settings } from '../settings.js';
import { httpOperations, type RunOperation } from './http-operations.js';
import { graphqlMiddleware } from './middleware.js';
import { SocketOperations } from './socket-operations.js';
import { Sockets } from './sockets.js';
import { ClientPolicy } from './client-policy.js';

/** Serves the schema over HTTP and WebSocket, with the same limits on both. */
@Injectable()
export class Transports {
  #closeSockets: (() => Promise<void>) | undefined;

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly policy: ClientPolicy,
    private readonly metrics: Metrics,
  ) {}

  private get server(): Server {
    return this.host.httpAdapter.getHttpServer();
  }

  open(path: string, schema: GraphQLSchema, run: RunOperation): void {
    const { policy, settings } = this;
    const validator = new QueryValidator(schema);
    const app = this.host.httpAdapter.getInstance<Express>();
    app.all(
      path,
      ...graphqlMiddleware(policy, settings.explorer),
      httpOperations(policy, validator, run),
    );

    const operations = new SocketOperations(schema, validator, policy, settings);
    const sockets = new Sockets(path, operations.protocol, policy, settings);
    this.metrics.watch('sockets', 'Open WebSockets.', () => sockets.count);
    this.server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
    this.#closeSockets = () =>
      operations.drain(settings.waits.shutdown).then(() => sockets.close());
  }

  /** Stops accepting connections, and waits for the requests under way to be answered. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    // A connection that was busy at first stays open for more requests unless it is closed later.
    const idle = setInterval(() => this.server.closeIdleConnections(), 20);
    const stalled = setTimeout(
      () => this.server.closeAllConnections(),
      this.settings.waits.shutdown,
    );
    await Promise.all([closed, this.#closeSockets?.()]);
    clearInterval(idle);
    clearTimeout(stalled);
  }
}
