import type { Server } from 'node:http';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Express, RequestHandler } from 'express';
import type { GraphQLSchema } from 'graphql';
import { Documents } from '../graphql/documents.js';
import { Settings } from '../settings.js';
import { requestGuards } from './request-guards.js';
import { SocketOperations } from './socket-operations.js';
import { Sockets } from './sockets.js';
import { Visitors } from './visitors.js';

const PATIENCE_MS = 20_000;

/** The two ways in to the schema, HTTP and WebSocket, behind one set of guards. */
@Injectable()
export class Doors {
  #closeSockets: (() => Promise<void>) | undefined;

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly settings: Settings,
  ) {}

  private get server(): Server {
    return this.host.httpAdapter.getHttpServer();
  }

  open(path: string, schema: GraphQLSchema, runRequest: RequestHandler): void {
    const { log } = this.settings;
    const visitors = new Visitors(this.settings);
    const documents = new Documents(schema);
    const app = this.host.httpAdapter.getInstance<Express>();
    app.all(path, ...requestGuards(visitors, documents), runRequest);

    const operations = new SocketOperations(schema, documents, visitors, log);
    const sockets = new Sockets(path, operations.protocol, visitors, log);
    this.server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
    this.#closeSockets = () => operations.drain(PATIENCE_MS).then(() => sockets.close());
  }

  /** Lets nobody else in, and waits until all who are in have their answers. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    // A connection that was busy at first stays open for more requests unless it is closed later.
    const idle = setInterval(() => this.server.closeIdleConnections(), 20);
    const stalled = setTimeout(() => this.server.closeAllConnections(), PATIENCE_MS);
    await Promise.all([closed, this.#closeSockets?.()]);
    clearInterval(idle);
    clearTimeout(stalled);
  }
}
