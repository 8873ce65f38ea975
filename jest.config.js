const typescript = {
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  transform: { '^.+\\.ts$': ['ts-jest', { useESM: true }] },
};

export default {
  testTimeout: 120_000,
  maxWorkers: '100%',
  globalSetup: './__tests__/support/scratch.js',
  projects: [
    { ...typescript, displayName: 'main', testMatch: ['**/__tests__/**/*.test.ts'] },
    // Apart, because these need Chromium and `npm test` needs nothing but Node.
    { ...typescript, displayName: 'browser', testMatch: ['**/__tests__/**/*.browser.ts'] },
  ],
};
