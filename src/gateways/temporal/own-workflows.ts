import { WorkflowNotFoundError } from '@temporalio/client';
import { withDeadline, type Temporal } from './client.js';

// Installations that share a namespace can have the same deals, and so the same workflow IDs. The task queue says whose
// a workflow is. While another installation's runs under an ID, ours takes that ID with our task queue after it.

/** The ID under which this installation's workflow runs, or is to be started. */
export interface OwnWorkflow {
  workflowId: string;
  isRunning: boolean;
}

/** Asks for the workflows themselves: a visibility query can lag, and is limited to a few a second. */
export async function ownWorkflow(temporal: Temporal, usualId: string): Promise<OwnWorkflow> {
  const { worker } = temporal.taskQueues;
  const holder = await taskQueueRunning(temporal, usualId);
  if (holder === worker) return { workflowId: usualId, isRunning: true };
  const qualifiedId = `${usualId}@${worker}`;
  const isRunning = (await taskQueueRunning(temporal, qualifiedId)) !== undefined;
  return { workflowId: isRunning || holder !== undefined ? qualifiedId : usualId, isRunning };
}

export async function isWorkflowRunning(temporal: Temporal, usualId: string): Promise<boolean> {
  return (await ownWorkflow(temporal, usualId)).isRunning;
}

async function taskQueueRunning(temporal: Temporal, workflowId: string): Promise<string | undefined> {
  try {
    const workflow = temporal.client.workflow.getHandle(workflowId);
    const { status, taskQueue } = await withDeadline(temporal, () => workflow.describe());
    return status.name === 'RUNNING' ? taskQueue : undefined;
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return undefined;
    throw error;
  }
}
