import preset from '../../jest.preset.js';

export default {
  ...preset,
  globalSetup: '<rootDir>/test/support/setup.cjs',
  globalTeardown: '<rootDir>/test/support/teardown.cjs',
};
