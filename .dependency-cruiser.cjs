const base = ['language', 'messages', 'domain', 'contracts', 'telemetry', 'package-root'];
const operations = [...base, 'store', 'gateways', 'operations'];
const api = [...operations, 'activities', 'ingest', 'recovery', 'api'];

/** What each layer may import besides itself. */
const layers = {
  language: [],
  messages: ['language'],
  domain: ['language', 'messages'],
  telemetry: [],
  contracts: ['language', 'messages', 'domain'],
  store: base,
  gateways: base,
  operations,
  activities: operations,
  ingest: operations,
  recovery: [...operations, 'ingest'],
  api,
  app: api,
  devstack: [...api, 'app'],
  cli: [...api, 'app', 'devstack'],
  workflows: ['messages', 'domain', 'contracts', 'activities'],
  console: ['language', 'contracts'],
};

/** A module has the same layers inside. */
const inModule = '((deposit|collection)/)?';
const inLayers = (...names) => `^src/${inModule}(${names.join('|')})(/|\\.ts$)`;

/** All that names each module from outside. */
const wiring = {
  deposit: [
    'app/capabilities.ts',
    'app/settings/console.ts',
    'activities/deposit.ts',
    'workflows/deposit-routing.ts',
    'console/shell/sections.tsx',
    'console/words/changes.ts',
    'devstack/demo/demos.ts',
    'devstack/local-service.ts',
  ],
  collection: [
    'app/capabilities.ts',
    'app/settings/console.ts',
    'activities/collection.ts',
    'cli/render/papers.ts',
    'console/payouts/order-page.tsx',
    'workflows/collection.ts',
    'cli/render/collection.ts',
    'console/ledger/party-page.tsx',
    'console/shell/sections.tsx',
    'console/words/changes.ts',
    'devstack/demo/demos.ts',
  ],
};

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-imports-point-one-way`,
      severity: 'error',
      from: { path: inLayers(layer) },
      to: { path: '^src/', pathNot: inLayers(layer, ...allowed) },
    })),
    {
      name: 'client-commands-know-only-the-api',
      comment: 'Most contracts load zod, which alone takes longer than a command may take to start.',
      severity: 'error',
      from: { path: '^src/cli/client/' },
      to: {
        path: '^src/',
        pathNot: '^src/(cli/client/|(package-root|contracts/(command|lineage-headers))\\.ts$)',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'answers-are-rendered-without-servers',
      severity: 'error',
      from: { path: '^src/cli/render/' },
      to: { path: '^src/', pathNot: '^src/(cli/(client|render)|domain|messages)/', dependencyTypesNot: ['type-only'] },
    },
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
      from: { path: `^src/(workflows/|${inModule}contracts/.*workflow\\.ts$)` },
      to: {
        path: `${inLayers('contracts', 'messages')}|node_modules/`,
        pathNot: '@temporalio/|(workflow|search-attributes)\\.ts$|messages/cancellation',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'only-the-store-imports-prisma',
      severity: 'error',
      from: { path: '^src/', pathNot: inLayers('store') },
      to: { path: '@prisma/|^src/store/generated/' },
    },
    {
      name: 'only-its-gateway-imports-kafkajs',
      comment: 'The gateway repairs the library as it loads, and works round its faults.',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/gateways/kafka/' },
      to: { path: 'node_modules/kafkajs|^src/gateways/kafka/repairs/' },
    },
    ...Object.entries(wiring).map(([name, files]) => ({
      name: `only-wiring-imports-${name}`,
      severity: 'error',
      from: { path: '^src/', pathNot: `^src/(${name}/|${files.join('|')})` },
      to: { path: `^src/${name}/` },
    })),
  ],
  options: {
    doNotFollow: { path: 'node_modules|src/store/generated' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
