import { fileURLToPath } from 'node:url';
import type { WorkflowHandleWithStartDetails } from '@temporalio/client';
import { bundleWorkflowCode, DefaultLogger, type BundleOptions } from '@temporalio/worker';
import { cancellationActivities } from '../../src/activities/cancellation.js';
import { openContext } from '../../src/app/context.js';
import type { Environment } from '../../src/app/settings/read.js';
import { temporalSettings } from '../../src/app/settings/temporal.js';
import { connectWorkers, startWorker } from '../../src/app/workers.js';
import { outcomesOfEagerRun } from '../../src/gateways/temporal/eager-runs.js';
import type { Context } from '../../src/operations/context.js';
import type { Contender } from './contender.js';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const allAreNew: Contender['handler']['lookUp'] = (messages) => Promise.resolve(messages.map(() => ({ hint: [] })));

/** A worker with the service's own options, on another bundle. */
async function contextWithWorker(environment: Environment, options: BundleOptions): Promise<Context> {
  const settings = temporalSettings(environment);
  const connection = await connectWorkers(settings);
  const context = openContext(environment, connection);
  await startWorker(connection, settings, {
    taskQueue: context.temporal.taskQueues.cancellation,
    activities: { ...cancellationActivities(context), doNothing: () => Promise.resolve() },
    workflows: await bundleWorkflowCode({
      ...options,
      preloadModules: [pathOf('../../src/workflows/short-stacks.ts'), options.workflowsPath],
      logger: new DefaultLogger('ERROR'),
    }),
  });
  return context;
}

/** The service's workflow, with every step a regular activity. */
export async function textbook(environment: Environment): Promise<Contender> {
  const alias = { [pathOf('../../src/workflows/cancellation/step.ts')]: pathOf('workflows/regular-step.ts') };
  const context = await contextWithWorker(environment, {
    workflowsPath: pathOf('../../src/workflows/cancellation/deal-cancellation.ts'),
    webpackConfigHook: (config) => ({
      ...config,
      resolve: { ...config.resolve, alias: Object.assign(alias, config.resolve?.alias) },
    }),
  });
  return { context, handler: {} };
}

/** The least that any service needs: a run that can be searched for, with one step, which does nothing. No database. */
export async function skeleton(environment: Environment): Promise<Contender> {
  const context = await contextWithWorker(environment, { workflowsPath: pathOf('workflows/skeleton.ts') });
  return { context, handler: { lookUp: allAreNew } };
}

/** A workflow that does nothing, started eagerly, with no search attributes and no database. */
function doingNothing(
  file: string,
  end: (run: WorkflowHandleWithStartDetails) => Promise<unknown>,
): (environment: Environment) => Promise<Contender> {
  return async (environment) => {
    const context = await contextWithWorker(environment, { workflowsPath: pathOf(file) });
    const { client, taskQueues } = context.temporal;
    return {
      context,
      handler: {
        lookUp: allAreNew,
        async handle({ aggregateId }) {
          const options = { workflowId: aggregateId, taskQueue: taskQueues.cancellation, requestEagerStart: true };
          await end(await client.workflow.start('Empty', options));
          return { outcomes: [] };
        },
      },
    };
  };
}

/** What the targets compare with. It asks Temporal for the run's result, as clients usually do. */
export const empty = doingNothing('workflows/empty.ts', (run) => run.result());

/** The same, but it hears of the run's end as the service does. */
export const bare = doingNothing(
  'workflows/bare.ts',
  async (run) => (await outcomesOfEagerRun(run.firstExecutionRunId)) ?? run.result(),
);
