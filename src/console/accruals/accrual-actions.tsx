import type { JSX } from 'preact';
import type { AccrualView } from '../../contracts/accrual/views.js';
import { action, actionWithBody, type Action, type Field, type Values } from '../actions/action.js';
import { amountField, documentDateField } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { words as task } from '../deal/task.words.js';
import { DealLink } from '../parts/values.js';
import { ShareTable } from '../proposals/once-approved.js';
import { isZero, lessAll, money, typedAmount } from '../words/amounts.js';
import { plain, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './accruals.words.js';
import { linesField, linesIn, type Share } from './line-shares.js';
import { chosen, partyField } from './party-field.js';

export type Accrual = Pick<
  AccrualView,
  'id' | 'branch' | 'dealId' | 'status' | 'earnerId' | 'amount' | 'currency' | 'lines'
>;

function about(accrual: Accrual): Pick<Action, 'subject'> & { params: { id: string } } {
  const { id, branch, earnerId, dealId } = accrual;
  return {
    subject: <MoneySubject what={plain(branch)} sum={accrual} companyId={earnerId} dealId={dealId} />,
    params: { id },
  };
}

const recording = {
  subject: words.newAccrual,
  explanation: words.recordHint,
  done: ({ result }: { result: AccrualView }): JSX.Element => (
    <p>{words.isRecorded({ deal: <DealLink id={result.dealId} /> })}</p>
  ),
};

const DEAL_ID: Field = { label: words.dealId };
const MONEY: Record<'amount' | 'currency', Field> = {
  amount: { label: terms.amount },
  currency: { label: terms.currency, initial: 'RUB' },
};

function moneyIn({ amount = '', currency = '' }: Values): { amount: string; currency: string } {
  const code = currency.toUpperCase();
  return { amount: typedAmount(amount, undefined, code), currency: code };
}

export const RECORD_COMMISSION = actionWithBody('POST /v1/commissions', {
  ...recording,
  label: words.recordCommission,
  fields: {
    dealId: DEAL_ID,
    tenantId: partyField('tenantId', terms.agency),
    developerCompanyId: partyField('developerCompanyId', terms.developer),
    ...MONEY,
  },
  body: ({ dealId = '', tenantId, developerCompanyId, ...sum }) => ({
    dealId,
    tenantId: chosen(tenantId, terms.agency),
    developerCompanyId: chosen(developerCompanyId, terms.developer),
    ...moneyIn(sum),
  }),
});

export const RECORD_REFERRAL = actionWithBody('POST /v1/referrals', {
  ...recording,
  label: words.recordReferral,
  fields: { dealId: DEAL_ID, partnerId: partyField('partnerId', terms.partner), ...MONEY },
  body: ({ dealId = '', partnerId, ...sum }) => ({
    dealId,
    partnerId: chosen(partnerId, terms.partner),
    ...moneyIn(sum),
  }),
});

function undivided({ result: { amount, currency, lines = [] } }: { result: AccrualView }): JSX.Element | false {
  const rest = lessAll(
    amount,
    lines.map((line) => line.amount),
  );
  return lines.length > 0 && !isZero(rest) && <p>{words.undivided({ sum: money(rest, currency) })}</p>;
}

/** Confirming a commission or approving a referral, if that is still to be done. */
export function firstStepOf(accrual: Accrual): Action | undefined {
  if (accrual.status === 'PendingConfirmation')
    return actionWithBody('POST /v1/commissions/{id}/confirm', {
      ...about(accrual),
      label: words.confirm,
      explanation: words.confirmHint,
      fields: { lines: linesField([{ recipientId: accrual.earnerId, amount: accrual.amount }]) },
      body: (_values, _edited, all) => ({ lines: linesIn(all, accrual) }),
      effect: undivided,
      done: words.isConfirmed,
    });
  if (accrual.status !== 'Pending') return undefined;
  return action('POST /v1/referrals/{id}/approve', {
    ...about(accrual),
    label: words.approve,
    explanation: words.approveHint,
    done: words.isApproved,
  });
}

const written = (shares: readonly Share[]): string =>
  shares.map((share) => `${share.recipientId} ${share.amount}`).join();

export function amend(accrual: Accrual): Action {
  const lines = accrual.status === 'Confirmed' ? (accrual.lines ?? []) : [];
  return actionWithBody('POST /v1/accruals/{id}/amend', {
    ...about(accrual),
    label: words.amend,
    explanation: words.amendHint,
    fields: {
      amount: { ...amountField(accrual.currency, accrual.amount), initial: accrual.amount },
      ...(lines.length > 0 && { lines: linesField(lines) }),
      reason: { label: terms.whatWasWrong },
    },
    // Lines that are sent are replaced, so those that were left alone are not sent.
    body: ({ amount, reason = '' }, _edited, all) => {
      const shares = linesIn(all, accrual);
      return { amount, reason, lines: written(shares) === written(lines) ? undefined : shares };
    },
    effect: undivided,
    done: words.isAmended,
  });
}

export const voidAccrual = (accrual: Accrual): Action =>
  action('POST /v1/accruals/{id}/void', {
    ...about(accrual),
    label: words.void,
    explanation: words.voidHint,
    fields: { reason: { label: terms.whatWasWrong } },
    done: words.isVoided,
  });

export const correct = (accrual: Accrual, correctable: string): Action =>
  action('POST /v1/accruals/{id}/corrections', {
    ...about(accrual),
    label: task.correct,
    explanation: words.correctHint,
    fields: {
      amount: {
        ...amountField(accrual.currency, correctable),
        hint: words.tooMuch({ sum: money(correctable, accrual.currency) }),
      },
      documentDate: documentDateField(),
      note: { label: terms.whatWasWrong },
      approvalId: { label: task.approvalId, hint: task.approvalIdHint },
    },
    effect: ({ result }) => <ShareTable of={result} />,
    done: task.correctionProposed,
  });

export const reissue = (dealId: string): Action =>
  action('POST /v1/deals/{id}/reissues', {
    subject: terms.theDeal({ id: shortId(dealId) }),
    label: words.reissue,
    explanation: words.reissueHint,
    params: { id: dealId },
    fields: { newDealId: { label: words.newDealId }, note: { label: words.whyMistake } },
    done: words.reissueProposed,
  });
