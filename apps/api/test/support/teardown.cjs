/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads this outside its own modules. */
const { rmSync } = require('node:fs');

module.exports = () => {
  globalThis.postgres?.stop();
  rmSync(process.env.TEST_FOLDER, { recursive: true });
};
