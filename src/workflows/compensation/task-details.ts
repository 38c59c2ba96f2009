import type { CompensationState } from '../../activities/compensation.js';
import type { SignalSummary, TaskSummary } from '../../contracts/compensation/views.js';
import { RESOLVE_COMPENSATION_SIGNAL } from '../../contracts/compensation/workflow.js';
import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import { MEANINGS } from '../../messages/cancellation.js';

// What the Web UI shows of a deal's tasks.

const MONEY_HAS_MOVED: BlockedOutcome[] = [
  'cancel-forbidden-money-received',
  'cancel-forbidden-paid',
  'referral-cancel-forbidden-paid',
];

export type Block = Pick<TaskSummary, 'branch' | 'reason'>;

export function howToSignal(workflowId: string, blocks: readonly Block[]): string {
  const examples = blocks.flatMap(({ branch, reason }) => [
    ...(MONEY_HAS_MOVED.includes(reason)
      ? [
          `To take all of the ${branch} back (add an \`approvalId\` if there is one):`,
          codeBlock({ branch, action: 'correct', operator: 'your-id' }),
        ]
      : [`Once nothing blocks the ${branch}:`, codeBlock({ branch, action: 'retry', operator: 'your-id' })]),
    `If the ${branch} was compensated elsewhere:`,
    codeBlock({ branch, action: 'settled', operator: 'your-id', reference: 'document-number' }),
  ]);
  const address = `Use the console or \`rewards tasks\`, or send \`${RESOLVE_COMPENSATION_SIGNAL}\`, as an Update or a signal, to the workflow \`${workflowId}\`.`;
  return [address, ...examples].join('\n\n');
}

function codeBlock(signal: object): string {
  return `\`\`\`json\n${JSON.stringify(signal)}\n\`\`\``;
}

export function describeCompensation(workflowId: string, { tasks, recentSignals }: CompensationState): string {
  const open = tasks.filter(({ status }) => status === 'Open');
  return [
    `### Tasks\n\n${tasks.map(describeTask).join('\n')}`,
    ...(recentSignals.length > 0 ? [`### Latest signals\n\n${recentSignals.map(describeSignal).join('\n')}`] : []),
    ...(open.length > 0 ? [`### What to send\n\n${howToSignal(workflowId, open)}`] : []),
  ].join('\n\n');
}

function describeTask({ branch, reason, status, resolution, owner, overdue, nextStep }: TaskSummary): string {
  const state = resolution ? `${status} (${resolution})` : `${status}${overdue ? ', overdue' : ''}`;
  const owned = owner === null ? '' : ` Owner: ${plain(owner)}`;
  return `- **${branch}: ${state}.** ${MEANINGS[reason].en} (\`${reason}\`). ${nextStep ?? ''}${owned}`;
}

function describeSignal({ receivedAt, branch, action, operator, refusal }: SignalSummary): string {
  const what = operator === null ? 'a signal' : plain(`${action ?? ''} ${branch ?? ''}, from ${operator}`);
  return `- ${receivedAt}, ${what}: ${refusal === null ? 'accepted.' : `**refused.** ${plain(refusal)}`}`;
}

/** The Web UI renders details as Markdown. This keeps what people typed as text, on one line. */
function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
