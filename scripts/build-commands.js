// Node takes longer to find and link a thousand modules than to run them, so `src/cli/main.ts` loads these two bundles.
// They are made of the built modules, and are CommonJS, so that a package which stays outside loads only when it is needed.
import { root } from './fingerprint.js';

const FOR_NODE = { bundle: true, format: 'cjs', platform: 'node', target: 'node20.19' };
const OWN_PLACE = { 'import.meta.filename': '__filename', 'import.meta.dirname': '__dirname' };

/** These load files by path, or share classes with one that does: Temporal's threads, our repairs, native code. */
const CANNOT_BE_BUNDLED = ['@temporalio/*', '@grpc/grpc-js', 'kafkajs', 'lz4-napi'];
/** Inside the bundle, these megabytes would be parsed by commands that never use them. */
const LOADED_ON_DEMAND = [
  '@prisma/client/runtime/query_compiler*',
  '@opentelemetry/*',
  'pdfmake',
  'qrcode',
  'number-to-words-ru',
];

/** It makes its functions anew for each text, and naming them would take longer than the parsing. */
const SLOWED_BY_KEPT_NAMES = ['lossless-json'];

export const clientBundle = {
  name: 'client-commands',
  inputs: ['src'],
  output: 'dist/client.bundle.cjs',
  async run() {
    const { build } = await import('esbuild');
    await build({
      ...FOR_NODE,
      absWorkingDir: root,
      entryPoints: ['dist/cli/program.js'],
      outfile: this.output,
      define: OWN_PLACE,
    });
  },
};

/** The admin commands, `serve` among them. A chaos run builds it again, from the sabotaged modules in another `folder`. */
export const adminBundle = {
  name: 'admin-commands',
  inputs: ['src'],
  output: 'dist/admin.bundle.cjs',
  async run(folder = root) {
    const { build } = await import('esbuild');
    await build({
      ...FOR_NODE,
      absWorkingDir: folder,
      entryPoints: ['dist/cli/admin/load.js'],
      outfile: this.output,
      external: [...CANNOT_BE_BUNDLED, ...LOADED_ON_DEMAND, ...SLOWED_BY_KEPT_NAMES],
      define: { ...OWN_PLACE, 'import.meta.url': '__url' },
      banner: { js: `'use strict'; const __url = require('node:url').pathToFileURL(__filename).href;` },
      // A log names an error by its class, and its place by the function.
      keepNames: true,
      // V8 keeps the whole text, at two bytes a character.
      minifyWhitespace: true,
      lineLimit: 120,
      sourcemap: true,
      sourcesContent: false,
    });
  },
};
