// Apart from `npm test`, because these tests need Linux, Helm and Kubernetes's API server.
import all from '../../jest.config.js';

const servers = all.projects.find(({ displayName }) => displayName === 'servers');

export default {
  ...servers,
  rootDir: '../..',
  displayName: 'chart',
  testMatch: ['<rootDir>/test/chart/*.chart.ts'],
  testTimeout: all.testTimeout,
};
