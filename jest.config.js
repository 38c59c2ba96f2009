const typescript = {
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '^pdfmake$': '<rootDir>/test/support/pdfmake.cjs' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' }, module: { type: 'es6' } }] },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.rewards'],
};

const withServers = {
  ...typescript,
  setupFilesAfterEnv: ['<rootDir>/test/support/require-declared-codes.ts'],
  globalTeardown: '<rootDir>/test/support/setup/stop-servers.js',
};

export default {
  // This only ends a test that hangs. Beside the other files, a test can take several times as long as by itself.
  testTimeout: 300_000,
  // More files than cores, because many of them wait for a token to expire, a group to rebalance or a server to return.
  maxWorkers: 4,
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
