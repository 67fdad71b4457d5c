import type { Browser } from '@playwright/test';

interface Session {
  send(method: string, params: unknown): Promise<unknown>;
}

interface Internals {
  _connection: { toImpl(browser: Browser): { _browserSession: Session } };
}

/**
 * Playwright 1.66 opens every context with a command that Firefox, up to 157, does not know, and
 * has no option to leave it out. Delete this once the tests pass without it.
 */
export function dropMediaEmulation(browser: Browser): Browser {
  const session = (browser as Browser & Internals)._connection.toImpl(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = async (method, params) =>
    method === 'emulation.setMediaFeaturesOverride' ? {} : send(method, params);
  return browser;
}
