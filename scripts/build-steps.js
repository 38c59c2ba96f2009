// Tools are imported by the step that needs them, so that finding nothing to do takes no time.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { apiDocument, apiTypes } from './build-api-types.js';
import { adminBundle, clientBundle } from './build-commands.js';
import { consoleBundle } from './build-console.js';
import { topicContracts } from './build-contracts.js';
import { filesUnder, fingerprint, root } from './fingerprint.js';

const BROWSER_CODE = /^src\/(deposit\/|collection\/)?console\//;
const STAMPS = join(root, 'dist', '.stamps');

const prismaClient = {
  name: 'prisma-client',
  inputs: ['prisma/schema'],
  output: 'src/store/generated/client.ts',
  run: () => runTool('prisma/build/index.js', ['generate', '--no-hints']),
};

const modules = {
  name: 'modules',
  inputs: ['src'],
  output: 'dist/store',
  async run() {
    const { build } = await import('esbuild');
    const sources = filesUnder('src').filter((file) => /(?<!\.d)\.ts$/.test(file) && !BROWSER_CODE.test(file));
    const { metafile } = await build({
      absWorkingDir: root,
      entryPoints: sources,
      outbase: 'src',
      outdir: 'dist',
      format: 'esm',
      platform: 'node',
      target: 'node20.19',
      metafile: true,
    });
    const isModule = (file) =>
      file.endsWith('.js') && !file.endsWith('.bundle.js') && !file.startsWith('dist/console/');
    for (const file of filesUnder('dist').filter(isModule)) if (!metafile.outputs[file]) rmSync(join(root, file));
  },
};

const workflowBundle = (name, entry, preloaded = []) => ({
  name,
  entry,
  inputs: [
    'src/workflows',
    'src/language',
    'src/messages',
    'src/domain',
    'src/contracts',
    'src/deposit/domain',
    'src/deposit/contracts',
    'src/collection/domain',
    'src/collection/contracts',
  ],
  output: `dist/${name}.bundle.js`,
  async run() {
    const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
    const interceptors = 'src/workflows/interceptors.ts';
    const { code } = await bundleWorkflowCode({
      workflowsPath: join(root, entry),
      // Evaluated once for all runs, and frozen: no workflow module may keep state at its top level.
      preloadModules: [...preloaded, interceptors, entry].map((path) => join(root, path)),
      workflowInterceptorModules: [join(root, interceptors)],
      payloadConverterPath: join(root, 'src/workflows/payload-converter.ts'),
      logger: new DefaultLogger('WARN'),
    });
    writeFileSync(join(root, this.output), code);
  },
});

const workflows = [
  workflowBundle('workflows', 'src/workflows/index.ts'),
  workflowBundle('cancellation', 'src/workflows/cancellation/deal-cancellation.ts', ['src/workflows/short-stacks.ts']),
];

const contractTypes = {
  name: 'contract-types',
  entry: 'src/contracts/index.ts',
  inputs: ['src/contracts', 'src/domain', 'src/language', 'src/messages'],
  output: 'dist/contracts/index.d.ts',
  run() {
    const emit = ['--declaration', '--emitDeclarationOnly', '--rootDir', 'src', '--outDir', 'dist'];
    const language = ['--strict', '--module', 'NodeNext', '--target', 'ES2023', '--types', 'node', '--skipLibCheck'];
    runTool('typescript/bin/tsc', ['--ignoreConfig', ...emit, ...language, this.entry]);
  },
};

/** Runs the steps whose inputs have changed since they last ran. Whatever it prints goes to standard error. */
export async function build({ types = false } = {}) {
  for (const step of [
    prismaClient,
    modules,
    topicContracts,
    clientBundle,
    adminBundle,
    ...workflows,
    apiDocument,
    apiTypes,
    consoleBundle,
    ...(types ? [contractTypes] : []),
  ]) {
    if (step.entry && !existsSync(join(root, step.entry))) continue;
    const stamp = join(STAMPS, step.name);
    const inputs = fingerprint([...step.inputs, 'package-lock.json', 'scripts']);
    if (existsSync(join(root, step.output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) continue;
    rmSync(stamp, { force: true });
    await step.run();
    mkdirSync(STAMPS, { recursive: true });
    writeFileSync(stamp, inputs);
  }
}

function runTool(script, args) {
  execFileSync(process.execPath, [createRequire(import.meta.url).resolve(script), ...args], {
    cwd: root,
    env: { ...process.env, CHECKPOINT_DISABLE: '1' },
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
