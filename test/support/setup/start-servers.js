// Jest's global setup: one PostgreSQL, Temporal and Kafka for all test files. See ../servers.ts for what the tests get.
import { findProgram } from '../../../dist/devstack/programs/find.js';
import { startStack } from '../../../dist/devstack/stack.js';
import { givenStack, onProgress, startOwn } from './stack.js';
import { offerPostgres } from './start-postgres.js';

export default async function startServers() {
  const { settings, temporalUiUrl, secure } =
    (await givenStack()) ?? (await startOwn((folder) => startStack({ folder, secure: true, onProgress })));
  const [temporal, kcat] = await Promise.all([
    findProgram('temporal', { onProgress }),
    findProgram('kcat', { onProgress }),
    offerPostgres(settings.DATABASE_URL),
  ]);
  process.env.REWARDS_TEST_SERVERS = JSON.stringify({ settings, temporalUiUrl, secure, programs: { temporal, kcat } });
}
