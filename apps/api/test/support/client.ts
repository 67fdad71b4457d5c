import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const GAME = `id version lastSequence turn seed undoDepth outcome { winner } fault { path }
  characters { id health mana level }`;
const ANSWER = `game { ${GAME} } refusal { code message } fault { path message }`;
const EXTRA = {
  createGame: `${ANSWER} ownerToken seats { team token invite }`,
  claimSeat: `game { access { role teams } } team token refusal { code }`,
  applyScript: `${ANSWER} events { sequence data } output errors { line column message }`,
};

/** Waits for a condition. Only Jest's own time limit ends the wait, so a slow machine is no failure. */
export async function until<T>(read: () => T | Promise<T>): Promise<T> {
  for (;;) {
    const value = await read();
    if (value) return value;
    await sleep(15, null, { ref: false });
  }
}

export const codeOf = (result) => result.errors?.[0].extensions.code;
export const upTo = (last: number, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** The status that a WebSocket handshake gets. */
export function knock(client, options = {}) {
  const socket = new WebSocket(client.socketUrl, 'graphql-transport-ws', options);
  return new Promise((resolve) => {
    socket.on('open', () => resolve(101) ?? socket.close());
    socket.on('error', ({ message }) => resolve(Number(message.slice(-3))));
  });
}

export class Client {
  readonly #sockets = [];

  constructor(readonly url: string) {}

  get socketUrl() {
    return `${this.url.replace('http', 'ws')}/graphql`;
  }

  post(body: unknown, headers = {}) {
    return fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  }

  async send(query: string, variables = {}, token?: string) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return JSON.parse(await (await this.post({ query, variables }, headers)).text());
  }

  /** The data. An error is thrown, with its code. */
  async ask(query: string, variables = {}, token?: string) {
    const result = await this.send(query, variables, token);
    if (!result.errors) return result.data;
    throw Object.assign(new Error(result.errors[0].message), { code: codeOf(result) });
  }

  async mutate(name: string, input: object, token?: string) {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const fields = EXTRA[name] ?? `${ANSWER} lines events { sequence type text data }`;
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`;
    return (await this.ask(query, { input }, token))[name];
  }

  async create(input: object = {}) {
    const request = 'ruleset' in input ? input : { ruleset: 'brawl', encounter: 'short', ...input };
    const created = await this.mutate('createGame', request);
    if (!created.game) throw new Error(JSON.stringify(created));
    return new Table(this, created.game.id, created.ownerToken, created.seats);
  }

  connect(token?: string, params = {}) {
    const socket = createClient({
      url: this.socketUrl,
      webSocketImpl: WebSocket,
      lazy: false,
      retryAttempts: 0,
      onNonLazyError: () => {},
      connectionParams: { ...(token && { authorization: `Bearer ${token}` }), ...params },
    });
    this.#sockets.push(socket);
    const send = (query: string, variables = {}) =>
      new Promise<Record<string, unknown>>((resolve) =>
        socket.subscribe(
          { query, variables },
          { next: resolve, error: (errors) => resolve({ errors }), complete() {} },
        ),
      );
    return { socket, send };
  }

  watch(gameId: string, after?: number, fields = 'sequence type', { socket } = this.connect()) {
    const query = `subscription ($gameId: ID!, $after: Int) {
      gameEvents(gameId: $gameId, after: $after) { ${fields} } }`;
    const seen = { events: [], errors: undefined, stop: () => {} };
    seen.stop = socket.subscribe(
      { query, variables: { gameId, after } },
      {
        next: ({ data }) => seen.events.push(data.gameEvents),
        error: (errors) => (seen.errors = errors),
        complete() {},
      },
    );
    return seen;
  }

  async health() {
    return (await fetch(`${this.url}/health`)).status;
  }

  async hangUp() {
    await Promise.allSettled(this.#sockets.map((socket) => socket.dispose()));
  }
}

/** One game, played with its owner's token unless another is given. */
export class Table {
  constructor(
    readonly client: Client,
    readonly id: string,
    readonly owner: string,
    readonly seats = [],
  ) {}

  on(client: Client) {
    return new Table(client, this.id, this.owner, this.seats);
  }

  do(name: string, input = {}, token = this.owner) {
    return this.client.mutate(name, { gameId: this.id, ...input }, token);
  }

  punch(actor = 'ann', input = {}, token = this.owner) {
    const target = actor === 'ann' ? 'bob' : 'ann';
    return this.do('act', { actor, action: 'punch', target, ...input }, token);
  }

  async read(fields = GAME, token = this.owner) {
    const query = `query ($id: ID!) { game(id: $id) { ${fields} } }`;
    return (await this.client.ask(query, { id: this.id }, token)).game;
  }

  /** Waits until the game is at this version or a later one. */
  reaches(version: number) {
    return until(async () => {
      const game = await this.read();
      return game.version >= version && game;
    });
  }

  async history() {
    const entries = [];
    for (;;) {
      const after = entries.length === 0 ? '' : `(after: ${entries.length - 1})`;
      const page = await this.read(`history${after} { version command byBot events { data } }`);
      if (page.history.length === 0) return entries;
      entries.push(...page.history);
    }
  }
}
