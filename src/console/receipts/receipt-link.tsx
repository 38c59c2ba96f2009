import type { JSX } from 'preact';
import { linkTo } from '../shell/location.js';
import { shortId } from '../words/names.js';
import { words } from './receipts.words.js';

export function ReceiptLink({ id }: { id: string }): JSX.Element {
  return (
    <a class="id" href={linkTo(`/receipts/${id}`)} title={id} aria-label={words.theReceipt({ id: shortId(id) })}>
      {shortId(id)}
    </a>
  );
}

/** The list from which a receipt's commissions are chosen. */
export function linkToCommissions(query: { receipt?: string; companyId?: string } = {}): string {
  return linkTo('/accruals', { branch: 'commission', status: 'Confirmed', ...query });
}
