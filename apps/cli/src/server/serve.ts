import { parse } from 'node:path';
import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';
import type { OwnRules, ServerOptions } from '@turnwright/api';
import { printable, quote } from '@turnwright/game-core/internal/text';
import { InputError } from '../shared/errors.js';
import { printLines } from '../shared/output.js';
import { openRules } from '../shared/rules.js';
import { checkLook } from '../shared/look.js';

type SameName =
  'port' | 'host' | 'database' | 'apiKey' | 'keepDays' | 'guestStorage' | 'rateLimit' | 'logLevel';

export interface ServeFlags extends Pick<ServerOptions, SameName> {
  readonly rules?: string[];
  readonly allowHost?: string[];
  readonly allowOrigin?: string[];
  readonly trustProxy?: number;
}

async function openAll(files: readonly string[]): Promise<Map<string, OwnRules>> {
  const rulesets = new Map<string, OwnRules>();
  for (const file of new Set(files)) {
    const key = parse(file).name;
    if (rulesets.has(key)) {
      throw new InputError(`two rules files would both be served as ${quote(key)}. Rename one`);
    }
    const ruleset = await openRules(file);
    rulesets.set(key, { ...ruleset, media: checkLook(ruleset, file) });
  }
  return rulesets;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { rules = [], allowHost, allowOrigin, trustProxy, ...options } = flags;
  const rulesets = await openAll(rules);
  // graphql reads this as it loads, and otherwise slows every field down with checks for developers.
  process.env.NODE_ENV ??= 'production';
  const { startServer, StartError } = await import('@turnwright/api');
  const server = await startServer({
    ...options,
    rulesets,
    allowedHosts: allowHost,
    allowedOrigins: allowOrigin,
    trustedProxies: trustProxy,
    // From the bundle, in apps/cli/dist.
    webFolder: fileURLToPath(new URL('../../web/dist', import.meta.url)),
  }).catch((error: unknown) => {
    throw error instanceof StartError ? new InputError(printable(error.message)) : error;
  });
  // A terminal and npm may each pass on the same Ctrl-C, so a second signal changes nothing.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());
  // A terminal that closes sends SIGHUP too, and must not leave the server behind.
  const hadTerminal = isatty(1);
  process.on('SIGHUP', () => {
    void (hadTerminal && !isatty(1) ? server.close() : server.reloadRules(() => openAll(rules)));
  });
  printLines([
    `Turnwright is ready at ${server.url}`,
    `  API:   ${server.url}/graphql`,
    `  Games: ${printable(server.database)}`,
  ]);
}
