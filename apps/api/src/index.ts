export { StartError, type OwnRules, type ServerOptions } from './settings.js';
export { startServer, type RunningServer } from './start.js';
