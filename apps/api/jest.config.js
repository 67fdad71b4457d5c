import preset from '../../jest.preset.js';

export default {
  ...preset,
  // Only to end a test that hangs. No test waits for a time.
  testTimeout: 900_000,
  globalSetup: '<rootDir>/test/support/setup.cjs',
  globalTeardown: '<rootDir>/test/support/teardown.cjs',
};
