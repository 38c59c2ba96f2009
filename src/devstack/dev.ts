import { userInfo } from 'node:os';
import { withContext } from '../app/context.js';
import { devSettings } from '../app/settings/dev.js';
import { registerLocalStack, stackFiles } from '../app/settings/local-stack.js';
import type { Environment } from '../app/settings/read.js';
import { signInLink as linkWith } from '../contracts/console.js';
import { PERMISSIONS, type Principal } from '../domain/access.js';
import { localToken } from './access.js';
import { writePrivateFile } from './data-folder.js';
import type { Demo, Showing, Stage } from './demo/demo.js';
import { DEMOS } from './demo/demos.js';
import { startLocalService, type LocalService } from './local-service.js';
import { startMailCatcher } from './servers/mail-catcher.js';
import { SHADOW_DEMOS } from './shadow/demo.js';
import { startShadowService } from './shadow/service.js';
import { startStack, type Stack } from './stack.js';

/** Temporal's own defaults, so that its CLI needs no address; the others keep clear of servers already installed. */
const PREFERRED_PORTS = {
  temporal: 7233,
  temporalUi: 8233,
  postgres: 15_432,
  kafka: 19_092,
  smtp: 11_025,
  mailUi: 18_025,
};

const OPERATOR = { id: 'ops-17', email: 'ops-17@example.com' };
const LINK_HOURS = 12;
/** Commands that are given no token use this one, which only the machine's user can read. Each start renews it. */
const USER_HOURS = 365 * 24;

export interface Welcome {
  folder: string;
  links: Record<string, string>;
  signInLink: string;
  showings: Showing[];
}

export interface DevOptions {
  folder: string;
  demo: boolean;
  /** Runs beside a stand-in for the old consumer. */
  shadow?: boolean | undefined;
  /** Ends the run, at any point of it. */
  signal: AbortSignal;
  onProgress: (step: string) => void;
  onReady: (welcome: Welcome) => void;
}

/** Runs the local stack and the service until `signal` aborts or one of them dies, and leaves nothing running. */
export async function runDev({
  folder,
  demo,
  shadow,
  signal: interrupted,
  onProgress,
  onReady,
}: DevOptions): Promise<void> {
  const crash = new AbortController();
  const signal = AbortSignal.any([interrupted, crash.signal]);
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const watcher = { signal, onProgress, onCrash: (failure: Error): void => crash.abort(failure) };
  const stops: (() => Promise<void>)[] = [];
  try {
    const preferredPorts = { ...PREFERRED_PORTS, http: devSettings().preferredPort };
    const stack = await startStack({ folder, preferredPorts, ...watcher });
    stops.push(stack.stop);
    // Nothing is mailed in shadow.
    const catcher = shadow ? undefined : await startMailCatcher({ ...stack, ...watcher });
    if (catcher) stops.push(catcher.stop);
    const service = await (catcher
      ? startLocalService(stack, watcher, catcher.settings)
      : startShadowService(stack, watcher));
    stops.push(service.stop);

    if (demo) onProgress('Running the demo');
    const showings = demo
      ? await runDemos(shadow ? SHADOW_DEMOS : DEMOS, { service, folder: stack.folder, signal })
      : [];
    const userToken = await tokenOf({ id: `os:${userInfo().username}` }, service.environment, USER_HOURS);
    await writePrivateFile(stackFiles(stack.folder).token, userToken);
    registerLocalStack(stack.folder);
    await stack.announce(service.settings);
    const signInLink = linkWith(service.url, await tokenOf(OPERATOR, service.environment, LINK_HOURS));
    onReady({ folder: stack.folder, links: linksOf(stack, service, catcher?.url), signInLink, showings });
    await ended;
  } catch (error) {
    // Whatever an interruption or a crash cut short is not the news.
    if (!signal.aborted) throw error;
  } finally {
    if (stops.length > 0) onProgress('Stopping');
    for (const stop of stops.reverse()) await stop();
  }
  if (!interrupted.aborted) crash.signal.throwIfAborted();
}

function runDemos(demos: Demo[], stage: Omit<Stage, 'context'>): Promise<Showing[]> {
  return withContext(stage.service.environment, async (context) => {
    const showings = [];
    for (const demo of demos) showings.push(await demo({ ...stage, context }));
    return showings;
  });
}

/** A platform user with every permission. */
function tokenOf(who: Pick<Principal, 'id' | 'email'>, environment: Environment, hours: number): Promise<string> {
  const principal = { ...who, companyId: null, permissions: [...PERMISSIONS] };
  return localToken(environment, principal, new Date(Date.now() + hours * 3_600_000));
}

/** Where to look at the running system, by name. */
function linksOf(stack: Stack, { url }: LocalService, mailUrl?: string): Record<string, string> {
  return {
    Console: url,
    'Temporal Web UI': `${stack.temporalUiUrl}/namespaces/default/workflows`,
    ...(mailUrl && { 'Mail catcher': mailUrl }),
    'HTTP API': `${url}/openapi.json`,
    Metrics: `${url}/metrics`,
  };
}
