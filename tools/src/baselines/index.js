import { commandLine } from './cli.js';
import { listGames } from './games.js';
import { publicTypes } from './types.js';

/** Each file under tools/baselines, and what lists its lines from the product as it is now. */
export const BASELINES = {
  'types.txt': publicTypes,
  'cli.txt': commandLine,
  'games.txt': listGames,
};
