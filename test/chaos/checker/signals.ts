import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Connection, type WorkflowClient } from '@temporalio/client';
import pLimit from 'p-limit';
import { query, type Branch, type Installation } from './evidence.js';

export interface OpenTask {
  dealId: string;
  branch: Branch;
}

const SIGNAL_TIMEOUT_MS = 30_000;

const workflowIdOf = (dealId: string) => `compensation-${dealId}`;

/**
 * The open tasks that this operator's signal has not left with a waiting settlement, unless a debt or an unconfirmed
 * payment forbids one.
 */
const unheardBy = (operator: string): string => `
  SELECT deal_id AS "dealId", branch::text FROM compensation_task task WHERE status = 'Open' AND NOT EXISTS (
    SELECT FROM operator_signal WHERE deal_id = task.deal_id AND branch = task.branch AND operator = '${operator}' AND (
      EXISTS (SELECT FROM proposal WHERE accrual_id = task.accrual_id AND kind = 'Settlement' AND status = 'Planned') OR
      EXISTS (SELECT FROM debt WHERE accrual_id = task.accrual_id AND owed_minor > repaid_minor + written_off_minor) OR
      EXISTS (SELECT FROM debt JOIN ledger_entry met ON met.debt_id = debt.id JOIN transfer ON transfer.id = met.credit_id
        WHERE accrual_id = task.accrual_id AND kind = 'CreditApplied' AND confirmed_by IS NULL AND link_id IS NULL
          AND NOT EXISTS (SELECT FROM ledger_entry WHERE reverses_id = met.id))))`;

/** All but the first `sampled` of the deals whose workflow is running, and has never ended badly. Their IDs are random. */
async function dealsBeyondSample(workflow: WorkflowClient, open: OpenTask[], sampled: number): Promise<Set<string>> {
  if (open.length <= sampled) return new Set();
  const [running, broken] = [new Set<string>(), new Set<string>()];
  const query = 'WorkflowType = "ManualCompensation" AND ExecutionStatus NOT IN ("Completed", "ContinuedAsNew")';
  for await (const { workflowId, status } of workflow.list({ query }))
    (status.name === 'RUNNING' ? running : broken).add(workflowId);
  const dealIds = [...new Set(open.map(({ dealId }) => dealId))].sort();
  return new Set(dealIds.slice(sampled).filter((id) => running.has(workflowIdOf(id)) && !broken.has(workflowIdOf(id))));
}

/**
 * Proposes to settle every open task as an operator would, by a plain signal to its workflow, and gives those that have
 * not answered after `patienceMs` without headway. A workflow that was terminated has that long to be back.
 */
export async function tasksDeafToSignals(
  installation: Installation,
  patienceMs: number,
  sampled = Infinity,
): Promise<OpenTask[]> {
  const connection = await Connection.connect({ address: installation.temporalAddress });
  const { workflow } = new Client({ connection });
  const operator = `chaos-${randomUUID()}`;
  const limit = pLimit(8);
  const signalled = new Set<string>();

  async function settle({ dealId, branch }: OpenTask): Promise<void> {
    if (signalled.has(dealId + branch)) return;
    const signal = { branch, action: 'settled', operator, reference: 'chaos' };
    const handle = workflow.getHandle(workflowIdOf(dealId));
    // One that fails is sent again in the next pass. If none gets through, its task is reported.
    await connection
      .withDeadline(Date.now() + SIGNAL_TIMEOUT_MS, () => handle.signal('resolveCompensation', signal))
      .then(() => signalled.add(dealId + branch))
      .catch(() => undefined);
  }

  try {
    const unheard = () => query<OpenTask>(installation, unheardBy(operator));
    const unsampled = await dealsBeyondSample(workflow, await unheard(), sampled);
    let fewest = Infinity;
    let deadline = 0;
    for (;;) {
      const open = (await unheard()).filter(({ dealId }) => !unsampled.has(dealId));
      if (open.length === 0 || (open.length >= fewest && Date.now() >= deadline)) return open;
      await limit.map(open, settle);
      if (open.length < fewest) [fewest, deadline] = [open.length, Date.now() + patienceMs];
      await sleep(500);
    }
  } finally {
    await connection.close();
  }
}
