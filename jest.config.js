const typescript = {
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' }, module: { type: 'es6' } }] },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.rewards'],
};

const withServers = {
  ...typescript,
  setupFilesAfterEnv: ['<rootDir>/test/support/require-declared-codes.ts'],
  globalTeardown: '<rootDir>/test/support/setup/stop-servers.js',
};

export default {
  testTimeout: 120_000,
  // Two files keep two cores busy only until one of them waits for a timeout.
  maxWorkers: 3,
  workerIdleMemoryLimit: '1500MB',
  testSequencer: '<rootDir>/test/support/setup/sequencer.js',
  projects: [
    { ...typescript, displayName: 'rules', testMatch: ['<rootDir>/test/**/*.rules.test.ts'] },
    {
      ...withServers,
      displayName: 'postgres',
      testMatch: ['<rootDir>/test/**/*.postgres.test.ts'],
      globalSetup: '<rootDir>/test/support/setup/start-postgres.js',
    },
    {
      ...withServers,
      displayName: 'servers',
      testMatch: ['<rootDir>/test/**/*.test.ts', '!**/*.{rules,postgres}.test.ts'],
      globalSetup: '<rootDir>/test/support/setup/start-servers.js',
    },
  ],
};
