// `ChartFigure` fetches these together, and only when a chart is first drawn.
export { ablation } from './ablation.js';
export { road } from './road.js';
export { rounds } from './rounds.js';
export { sweep } from './sweep.js';
export { tuning } from './tuning.js';
