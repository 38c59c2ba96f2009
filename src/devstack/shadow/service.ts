import { withContext } from '../../app/context.js';
import { createTopicsOf } from '../../app/topics.js';
import { storedMode } from '../../store/shadow/mode.js';
import { startLocalService, type LocalService, type Watcher } from '../local-service.js';
import type { Stack } from '../stack.js';

/** The stand-in answers at once, so the report need not wait a minute for it. */
const SHADOW = { REWARDS_MODE: 'shadow', REWARDS_SHADOW_GRACE_MS: '3000', REWARDS_INGEST_PROGRESS_MS: '1000' };

/** Runs the service in shadow. When a cut-over stops it, this starts it again as live, as its operator would. */
export async function startShadowService(stack: Stack, watcher: Watcher): Promise<LocalService> {
  // A database that is not migrated yet has no mode.
  const isCutOver = (): Promise<boolean> =>
    withContext(stack.settings, async ({ db }) => Boolean((await storedMode(db).catch(() => null))?.cutOverAt));
  if (await isCutOver()) return startLocalService(stack, watcher);

  async function goOnLive(failure: Error): Promise<LocalService> {
    await shadow.stop();
    if (!(await isCutOver())) throw failure;
    const live = await startLocalService(stack, watcher);
    await stack.announce(live.settings);
    watcher.onProgress?.('The installation is cut over, and the service runs live');
    return live;
  }

  // The platform's topics, which a shadow run does not create.
  await withContext(stack.settings, (context) => createTopicsOf(context, stack.settings));
  let next: Promise<LocalService | undefined> | undefined;
  const onCrash = (failure: Error): void => {
    next = goOnLive(failure).catch((error: unknown) => {
      watcher.onCrash?.(error as Error);
      return undefined;
    });
  };
  const shadow = await startLocalService(stack, { ...watcher, onCrash }, SHADOW);
  return { ...shadow, stop: async () => (next ? (await next)?.stop() : shadow.stop()) };
}
