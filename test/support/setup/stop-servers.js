// Jest's global teardown. A stack named by REWARDS_TEST_STACK is left running.
import { rm } from 'node:fs/promises';

export default async function stopServers() {
  if (!globalThis.ownServers) return;
  const { folder, stop } = globalThis.ownServers;
  await stop();
  await rm(folder, { recursive: true, force: true });
}
