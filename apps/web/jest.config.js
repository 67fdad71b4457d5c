import preset from '../../jest.preset.js';

export default {
  ...preset,
  testEnvironment: 'jsdom',
  setupFiles: ['<rootDir>/test/browser-gaps.js'],
  moduleFileExtensions: [...preset.moduleFileExtensions, 'vue'],
  moduleNameMapper: { '\\.(css|svg)$': '<rootDir>/test/asset.js', ...preset.moduleNameMapper },
  transform: { ...preset.transform, '\\.vue$': '<rootDir>/test/vue-transformer.cjs' },
};
