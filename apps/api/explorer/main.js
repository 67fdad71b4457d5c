// The page that a browser gets at /graphql. tools/src/build-explorer.js makes one file of it.
/* global document, location */
import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { parse } from 'graphql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

// Queries hold seeds and idempotency keys, and headers hold tokens, so all of it goes with the tab.
const kept = new Map();
const storage = {
  getItem: (key) => kept.get(key) ?? null,
  setItem: (key, value) => kept.set(key, value),
  removeItem: (key) => kept.delete(key),
  clear: () => kept.clear(),
  get length() {
    return kept.size;
  },
};

// Release 1.1's explorer stored them. They may be someone's only copy, so they open here once.
for (const key of Object.keys(localStorage).filter((key) => key.startsWith('graphiql:'))) {
  kept.set(key, localStorage.getItem(key));
  localStorage.removeItem(key);
}

const url = location.origin + location.pathname;
const send = createGraphiQLFetcher({
  url,
  subscriptionUrl: url.replace('http', 'ws'),
  enableIncrementalDelivery: false,
});

createRoot(document.querySelector('#explorer')).render(
  createElement(GraphiQL, {
    storage,
    // The editor's own parse lags behind the typing, and would send a new subscription over HTTP.
    fetcher: (params, options) => send(params, { ...options, documentAST: parse(params.query) }),
    defaultQuery: '{\n  rulesets {\n    key\n    name\n  }\n}\n',
  }),
);
