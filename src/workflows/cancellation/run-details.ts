import { setCurrentDetails, upsertSearchAttributes } from '@temporalio/workflow';
import type { Cancellation, Outcomes } from '../../contracts/cancellation/workflow.js';
import { compensationWorkflowId } from '../../contracts/compensation/workflow.js';
import { SEARCH_ATTRIBUTES } from '../../contracts/search-attributes.js';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { isBlocked } from '../../domain/cancellation/outcomes.js';
import { MEANINGS } from '../../messages/cancellation.js';
import { howToSignal, type Block } from '../compensation/task-details.js';

// What the Web UI shows of a run.

export function showOutcomes({ dealId }: Cancellation, outcomes: Outcomes): void {
  const lines: string[] = [];
  const blocks: Block[] = [];
  for (const branch of BRANCHES) {
    const outcome = outcomes[branch];
    if (outcome === null) continue;
    if (isBlocked(outcome)) blocks.push({ branch, reason: outcome });
    const verdict = isBlocked(outcome) ? `The ${branch} was not cancelled. ` : '';
    lines.push(`- **${verdict}${MEANINGS[outcome].en}.** \`${outcome}\``);
  }
  const next =
    blocks.length > 0 ? ['A person has to finish this.', howToSignal(compensationWorkflowId(dealId), blocks)] : [];
  setCurrentDetails([lines.join('\n'), ...next].join('\n\n'));
  // Indexing costs the server a write, and nobody searches for the many deals that had no accrual.
  if (outcomes.commission === 'skipped-no-accrual' && outcomes.referral === 'skipped-no-referral') return;
  upsertSearchAttributes([
    { key: SEARCH_ATTRIBUTES.commissionOutcome, value: outcomes.commission },
    { key: SEARCH_ATTRIBUTES.referralOutcome, value: outcomes.referral },
  ]);
}

export function showRejection(code: string, reason: string): void {
  setCurrentDetails(
    `**Nothing was changed.** ${reason}. \`${code}\`\n\n` +
      'A message goes to the dead letters (`rewards dlq list`). A retry or a late accrual is run again by itself.',
  );
}
