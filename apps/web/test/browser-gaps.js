// What every browser has and jsdom lacks.
import { TextDecoder, TextEncoder } from 'node:util';

globalThis.TextDecoder ??= TextDecoder;
globalThis.TextEncoder ??= TextEncoder;
globalThis.matchMedia ??= () => ({
  matches: false,
  addEventListener() {},
  removeEventListener() {},
});
globalThis.ResizeObserver ??= class {
  observe() {}
  disconnect() {}
};
if (globalThis.Element) globalThis.Element.prototype.scrollIntoView ??= () => {};
