import { hash } from 'node:crypto';
import type { Change, WithAmount } from '../domain/audit.js';
import { Refusal } from '../domain/refusal.js';
import { requestText } from '../messages/requests.js';

const GUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/**
 * Stands for what a write does: its audit lines, and whatever else its dry run showed. The IDs of what it creates differ
 * from run to run, and are left out.
 */
export function previewIdOf(changes: readonly WithAmount<Change>[], shown: unknown): string {
  const lines = changes.map(({ action, field, before, after, amount, currency, companyId, dealId }) =>
    JSON.stringify([action, field, before, after?.replace(GUIDS, ''), amount, currency, companyId, dealId]),
  );
  return hash('sha256', JSON.stringify([lines.sort(), shown]), 'base64url');
}

/** A write that names no preview is compared with none. */
export function requireAsPreviewed(previewId: string | undefined, idNow: string): void {
  if (previewId !== undefined && previewId !== idNow) throw changedSincePreview();
}

/** For the transaction that handles a redriven message. `previewed` is absent unless a dry run was confirmed. */
export function requireOutcomeAsPreviewed(previewed: readonly string[] | undefined, outcome: string): void {
  requireAsPreviewed(previewed?.join(), outcome);
}

export function changedSincePreview(): Refusal {
  const message = requestText.changedSincePreview();
  return new Refusal('conflict', 'REWARDS_CHANGED_SINCE_PREVIEW', message);
}
