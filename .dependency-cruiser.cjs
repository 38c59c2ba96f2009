const base = ['domain', 'contracts', 'telemetry'];
const operations = [...base, 'store', 'gateways', 'operations'];
const api = [...operations, 'activities', 'ingest', 'api'];

/** What each layer may import besides itself. */
const layers = {
  domain: [],
  telemetry: [],
  contracts: ['domain'],
  store: base,
  gateways: base,
  operations,
  activities: operations,
  ingest: operations,
  api,
  app: api,
  devstack: [...api, 'app'],
  cli: [...api, 'app', 'devstack'],
  workflows: ['domain', 'contracts', 'activities'],
  console: ['contracts'],
};

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-imports-point-one-way`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    {
      name: 'workflows-see-only-activity-types',
      severity: 'error',
      from: { path: '^src/workflows/' },
      to: { path: '^src/activities/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'workflows-stay-light',
      comment: 'The bundle is shared by all runs and frozen, which a library with state of its own does not survive.',
      severity: 'error',
      from: { path: '^src/(workflows/|contracts/.*workflow\\.ts$)' },
      to: {
        path: '^src/contracts/|node_modules/',
        pathNot: '@temporalio/|(workflow|failures|search-attributes)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'only-the-store-imports-prisma',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/store/' },
      to: { path: '@prisma/|^src/store/generated/' },
    },
    {
      name: 'only-wiring-imports-deposit',
      severity: 'error',
      from: { path: '^src/', pathNot: 'deposit|^src/(app|devstack|console)/|^src/(workflows|contracts)/index\\.ts$' },
      to: { path: '^src/.*deposit' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules|src/store/generated' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
