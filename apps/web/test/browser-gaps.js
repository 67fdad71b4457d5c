// What every browser has and jsdom lacks.
import { TextDecoder, TextEncoder } from 'node:util';
import 'fake-indexeddb/auto';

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
globalThis.structuredClone ??= (value) => JSON.parse(JSON.stringify(value));
globalThis.BroadcastChannel ??= class {
  postMessage() {}
};
