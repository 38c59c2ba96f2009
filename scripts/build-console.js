import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiDocument } from './build-api-types.js';
import { root } from './fingerprint.js';

export const consoleBundle = {
  name: 'console',
  inputs: [
    'src/console',
    'src/deposit/console',
    'src/collection/console',
    'src/language',
    'src/messages',
    apiDocument.output,
  ],
  output: 'dist/console/index.html',
  async run() {
    const { build } = await import('esbuild');
    await build({
      absWorkingDir: root,
      entryPoints: ['index.html', 'icon.svg', 'main.tsx', 'styles/console.css'].map((file) => `src/console/${file}`),
      entryNames: '[name]',
      outdir: 'dist/console',
      loader: { '.html': 'copy', '.svg': 'copy' },
      define: { OPERATIONS: JSON.stringify(operations()) },
      bundle: true,
      minify: true,
      format: 'esm',
      target: 'es2023',
    });
  },
};

/** Who may call each route, and which fields it requires. src/console/api/operations.ts gives the type. */
function operations() {
  const { paths, components } = JSON.parse(readFileSync(join(root, apiDocument.output), 'utf8'));
  const describe = ({ 'x-permission': permission = null, 'x-companies': companies = false, requestBody }) => {
    const name = requestBody?.content['application/json']?.schema.$ref.split('/').at(-1);
    const { properties = {}, required = [] } = components.schemas[name] ?? {};
    const fields = Object.entries(properties).map(([field, { anyOf = [] }]) => [
      field,
      required.includes(field) && !anyOf.some(({ type }) => type === 'null'),
    ]);
    return { permission, companies, required: Object.fromEntries(fields) };
  };
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, describe(operation)]),
    ),
  );
}
