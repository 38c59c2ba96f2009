import type { JSX } from 'preact';
import { CompanyById } from '../parts/company.js';
import { isPlatform, useSession } from '../shell/session.js';
import { money } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { words } from './actions.words.js';

interface Props {
  /** Such as "Commission". */
  what: string;
  sum: { amount: string; currency: string };
  companyId?: string | null;
  dealId?: string | null;
}

/** Names the money that a dialog is about. */
export function MoneySubject({ what, sum, companyId, dealId }: Props): JSX.Element {
  return (
    <>
      {what}: {money(sum.amount, sum.currency)}
      <Whose companyId={companyId} />
      {dealId && <span title={dealId}> · {words.onDeal({ id: shortId(dealId) })}</span>}
    </>
  );
}

/** A company's user is shown only what is their own. */
export function Whose({ companyId }: Pick<Props, 'companyId'>): JSX.Element | null {
  if (!isPlatform(useSession()) || !companyId) return null;
  return (
    <>
      {' · '}
      <CompanyById id={companyId} />
    </>
  );
}
