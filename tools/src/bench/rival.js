import { peerRequire } from './peers.js';

/**
 * Loads a module of boardgame.io, such as `boardgame.io/server`, in production mode.
 * @param {string} name
 */
export function requireRival(name) {
  process.env.NODE_ENV = 'production';
  // Its FlatFile store needs node-persist.
  return peerRequire('rival', ['boardgame.io@0.50.2', 'node-persist@3.1.3'])(name);
}
