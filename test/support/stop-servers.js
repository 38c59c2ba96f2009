// Jest's global teardown. A stack named by REWARDS_TEST_STACK is left running.
import { rm } from 'node:fs/promises';

export default async function stopServers() {
  const stack = globalThis.ownStack;
  if (!stack) return;
  await stack.stop();
  await rm(stack.folder, { recursive: true, force: true });
}
