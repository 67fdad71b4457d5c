/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads this outside its own modules. */
const { mkdtempSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { findPostgres, startPostgres } = require('./postgres.cjs');

module.exports = async () => {
  const bin = findPostgres();
  if (!bin && process.env.CI)
    throw new Error('PostgreSQL is not installed, and CI may not skip it');
  process.env.TEST_FOLDER = mkdtempSync(join(tmpdir(), 'turnwright-api-'));
  if (!bin) return console.warn('\nPostgreSQL is not installed: its tests are skipped.');
  globalThis.postgres = await startPostgres(bin);
  process.env.TEST_POSTGRES = globalThis.postgres.url;
  process.env.TEST_POSTGRES_BIN = bin;
};
