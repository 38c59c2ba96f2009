import { status } from '@grpc/grpc-js';
import { isGrpcServiceError } from '@temporalio/client';
import { msToTs } from '@temporalio/common/time';
import { SEARCH_ATTRIBUTES } from '../../contracts/search-attributes.js';
import { withDeadline, type Temporal } from './client.js';

const INDEXED_VALUE_TYPE_KEYWORD = 2;
const DAY_SECONDS = 86_400;

/** The name of a failed call's status, such as `UNAUTHENTICATED`. */
export function grpcStatusOf(error: unknown): string | undefined {
  return isGrpcServiceError(error) ? status[error.code] : undefined;
}

export async function pingTemporal(temporal: Temporal, timeoutMs?: number): Promise<void> {
  await withDeadline(temporal, () => temporal.client.workflowService.getSystemInfo({}), timeoutMs);
}

/** How many days closed workflows are kept. Null when the namespace does not exist. */
export async function retentionDays(temporal: Temporal): Promise<number | null> {
  const { workflowService, options } = temporal.client;
  try {
    const { config } = await withDeadline(temporal, () =>
      workflowService.describeNamespace({ namespace: options.namespace }),
    );
    return Number(config?.workflowExecutionRetentionTtl?.seconds ?? 0) / DAY_SECONDS;
  } catch (error) {
    if (grpcStatusOf(error) === 'NOT_FOUND') return null;
    throw error;
  }
}

export async function createNamespace(temporal: Temporal, days: number): Promise<void> {
  const { workflowService, options } = temporal.client;
  const request = { namespace: options.namespace, workflowExecutionRetentionPeriod: msToTs(days * DAY_SECONDS * 1000) };
  await withDeadline(temporal, () => workflowService.registerNamespace(request));
}

/** Finds out by using each in a query, because hosted Temporal closes its operator service to clients. */
export async function missingSearchAttributes(temporal: Temporal): Promise<string[]> {
  const { workflowService, options } = temporal.client;
  const missing: string[] = [];
  for (const { name } of Object.values(SEARCH_ATTRIBUTES)) {
    const request = { namespace: options.namespace, query: `WorkflowId = "none" AND ${name} = "none"` };
    try {
      await withDeadline(temporal, () => workflowService.countWorkflowExecutions(request));
    } catch (error) {
      if (grpcStatusOf(error) !== 'INVALID_ARGUMENT') throw error;
      missing.push(name);
    }
  }
  return missing;
}

export async function addSearchAttributes(temporal: Temporal, names: readonly string[]): Promise<void> {
  const { operatorService } = temporal.client.connection;
  const searchAttributes = Object.fromEntries(names.map((name) => [name, INDEXED_VALUE_TYPE_KEYWORD]));
  await withDeadline(temporal, () =>
    operatorService.addSearchAttributes({ namespace: temporal.client.options.namespace, searchAttributes }),
  );
}
