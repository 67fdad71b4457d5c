/* eslint-disable @typescript-eslint/no-require-imports -- Jest's global set-up and the scripts share it. */
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const { delimiter, join } = require('node:path');

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, if it is installed. `POSTGRES_BIN` names the only one to try. */
function findPostgres() {
  const versions = fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = versions.map((version) => join(DEBIAN, version, 'bin'));
  folders.push(...(process.env.PATH ?? '').split(delimiter));
  const { POSTGRES_BIN } = process.env;
  return (POSTGRES_BIN ? [POSTGRES_BIN] : folders).find((folder) =>
    fs.existsSync(join(folder, 'initdb')),
  );
}

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** A server of our own, in a temporary folder. `files` go into its data folder. */
async function startPostgres(bin, files = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'turnwright-postgres-'));
  // PostgreSQL will not run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) execFileSync('chown', ['postgres', folder]);
  const run = (program, ...args) => {
    const line = [...(asRoot ? ['runuser', '-u', 'postgres', '--'] : []), join(bin, program)];
    execFileSync(line[0], [...line.slice(1), '-D', join(folder, 'data'), ...args], { cwd: folder });
  };
  const port = await freePort();
  run('initdb', '--auth=trust', '--username=turnwright', '--encoding=UTF8', '--no-sync');
  for (const [name, text] of Object.entries(files)) {
    fs.writeFileSync(join(folder, 'data', name), text, { mode: 0o600 });
    if (asRoot) execFileSync('chown', ['postgres', join(folder, 'data', name)]);
  }
  // No test kills PostgreSQL itself, so it need not wait for the disk.
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c max_connections=300 -c fsync=off`;
  run('pg_ctl', 'start', '--wait', '--timeout=3600', '-l', join(folder, 'log'), '-o', options);
  return {
    url: `postgres://turnwright@127.0.0.1:${port}`,
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate', '--timeout=3600');
      fs.rmSync(folder, { recursive: true });
    },
  };
}

module.exports = { findPostgres, freePort, startPostgres };
