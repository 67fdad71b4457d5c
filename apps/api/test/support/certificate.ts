import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { tempPath } from './databases.js';

/** Self-signed, for a name such as `IP:127.0.0.1`. */
export function makeCertificate(name: string) {
  const [keyFile, file] = [tempPath(), tempPath()];
  const kind = `-x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test -addext subjectAltName=${name}`;
  execFileSync('openssl', ['req', ...kind.split(' '), '-keyout', keyFile, '-out', file], {
    stdio: 'ignore',
  });
  return { key: readFileSync(keyFile), cert: readFileSync(file), file };
}
