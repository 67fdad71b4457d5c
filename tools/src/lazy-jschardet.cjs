/* eslint-disable @typescript-eslint/no-require-imports -- Only `require` can load late and at once. */
// Stands in for jschardet in the CLI and in Jest. Its tables are slow to load, and few files need them.
module.exports = {
  get chardet() {
    return require('../../node_modules/jschardet/build/index.cjs').chardet;
  },
};
