/* eslint-disable @typescript-eslint/no-require-imports, @nx/enforce-module-boundaries -- Only `require` loads late, and the bare name leads back here. */
// Stands in for jschardet in Jest. Its tables are slow to load there, and few tests need them.
module.exports = {
  get chardet() {
    return require('../../node_modules/jschardet/build/index.cjs').chardet;
  },
};
