import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './fingerprint.js';

const SECRET = 'unused'.repeat(6);

/** Nothing connects to these. Deposits have routes only when there is a provider. */
const SETTINGS = {
  DATABASE_URL: 'postgresql://unused.invalid/unused',
  KAFKA_BROKERS: 'unused.invalid:9092',
  TEMPORAL_ADDRESS: 'unused.invalid:7233',
  REWARDS_PROVIDERS: 'unused',
  REWARDS_CUSTOMER_SECRET: SECRET,
  REWARDS_PROVIDER_UNUSED_URL: 'https://unused.invalid',
  REWARDS_PROVIDER_UNUSED_API_KEY: SECRET,
  REWARDS_PROVIDER_UNUSED_CALLBACK_SECRET: SECRET,
};

/** What the service serves at /openapi.json. It loads the built modules, so it comes after them. */
export const apiDocument = {
  name: 'api-document',
  inputs: ['src'],
  output: 'dist/openapi.json',
  async run() {
    const whole = await document();
    writeFileSync(join(root, this.output), JSON.stringify(whole));
    // Commands read it at every start, and need none of the answers, which are nine tenths of it.
    const requests = Object.entries(whole.components.schemas).filter(([name]) => name.endsWith('Request'));
    const part = { paths: whole.paths, components: { schemas: Object.fromEntries(requests) } };
    const text = JSON.stringify(part, (key, value) => (key === 'responses' ? undefined : value));
    writeFileSync(join(root, 'dist/openapi.requests.json'), text);
  },
};

/** The console's view of the API. */
export const apiTypes = {
  name: 'api-types',
  inputs: [apiDocument.output],
  output: 'src/console/api/openapi.generated.d.ts',
  async run() {
    const { default: openapiTS, astToString } = await import('openapi-typescript');
    // A field with a default may be left out of a request.
    const types = await openapiTS(readFileSync(join(root, apiDocument.output), 'utf8'), { defaultNonNullable: false });
    writeFileSync(join(root, this.output), astToString(types));
  },
};

async function document() {
  const { openApiDocument } = await import('../dist/api/server.js');
  const { capabilitiesOf } = await import('../dist/app/capabilities.js');
  const { withContext } = await import('../dist/app/context.js');
  const { httpSettings } = await import('../dist/app/settings/http.js');
  return withContext(SETTINGS, (context) => {
    const routes = capabilitiesOf(context, SETTINGS).flatMap(({ routes = [] }) => routes);
    return openApiDocument({ context, settings: httpSettings(SETTINGS), routes });
  });
}
