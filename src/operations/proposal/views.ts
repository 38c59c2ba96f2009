import type { ReissueView } from '../../contracts/accrual/views.js';
import type { ProposalFilter, ProposalView } from '../../contracts/proposal.js';
import { branchOf, earnerOf } from '../../domain/accrual/accrual.js';
import { isUndecided } from '../../domain/compensation/adjustment.js';
import { towardsDecision } from '../../domain/compensation/next-step.js';
import { dayOf } from '../../domain/ledger/days.js';
import { formatAmount, viewMoney, type Money } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { asIs, joined, type Phrase } from '../../language/phrase.js';
import type { Unworded } from '../../language/worded.js';
import { allOf } from '../../messages/lists.js';
import { proposalText } from '../../messages/proposals.js';
import { thingText } from '../../messages/things.js';
import { readDeals, type Commission, type Referral } from '../../store/accrual/deals.js';
import type { Queries } from '../../store/database.js';
import { findPartyNames } from '../../store/party/known.js';
import { findProposals, proposalById, proposalsAfter, type Proposal } from '../../store/proposals.js';
import { moneyIn } from './decision.js';
import { KINDS } from './kinds.js';

type Accrual = Commission | Referral;

export async function viewProposals(db: Queries, proposals: readonly Proposal[]): Promise<Unworded<ProposalView>[]> {
  if (proposals.length === 0) return [];
  const dealsOf = new Map<Proposal, string[]>();
  for (const proposal of proposals) {
    const kind = KINDS[proposal.kind];
    if (kind.accrualsOf && proposal.dealId)
      dealsOf.set(proposal, (await kind.dealsOf?.(db, proposal)) ?? [proposal.dealId]);
  }
  const deals = dealsOf.size === 0 ? [] : await readDeals(db, [...dealsOf.values()].flat());
  const accrualsOf = (proposal: Proposal): Accrual[] =>
    (dealsOf.get(proposal) ?? []).flatMap((dealId) => {
      const deal = deals.find(({ id }) => id === dealId);
      return (deal && KINDS[proposal.kind].accrualsOf?.(deal, proposal)) ?? [];
    });
  const partyIds = proposals.flatMap((proposal) =>
    accrualsOf(proposal)
      .map(earnerOf)
      .concat(proposal.partyId ?? []),
  );
  const names = new Map((await findPartyNames(db, [...new Set(partyIds)])).map(({ id, name }) => [id, name]));
  const inWords = (money: Money, partyId: string): Phrase =>
    proposalText.moneyOf({ money: viewMoney(money), party: names.get(partyId) ?? partyId });
  const terms = new Map<Proposal, Phrase | undefined>();
  for (const proposal of proposals) terms.set(proposal, await KINDS[proposal.kind].termsOf?.(db, proposal));
  return proposals.map((proposal) =>
    viewProposal(proposal, dealsOf.get(proposal) ?? [], accrualsOf(proposal), inWords, terms.get(proposal)),
  );
}

function viewProposal(
  proposal: Proposal,
  dealIds: string[],
  accruals: Accrual[],
  inWords: (money: Money, partyId: string) => Phrase,
  terms: Phrase | undefined,
): Unworded<ProposalView> {
  const { id, kind, status, dealId, branch, accrualId, debtId, partyId, currency, targetType, targetId } = proposal;
  const { reason, approvalId, newDealId, reference, correctionId, deadLetterId, conflictId, note } = proposal;
  const { submittedBy, submittedAt, proposedBy, decidedBy, decidedAt, decisionNote } = proposal;
  const money = moneyIn(proposal);
  const amountOf = ({ amountMinor }: { amountMinor: bigint }): string =>
    formatAmount({ amountMinor, currency: currency ?? '' });
  const ofAccruals = accruals.map((accrual) =>
    proposalText.accrualOf({ branch: branchOf(accrual), money: inWords(accrual, earnerOf(accrual)) }),
  );
  const own = terms ?? (money && partyId !== null ? inWords(money, partyId) : asIs(''));
  const documentDate = proposal.documentDate && dayOf(proposal.documentDate);
  return {
    ...{ id, kind, status },
    summary: joined(
      [
        KINDS[kind].describe(proposal, ofAccruals.length > 0 ? allOf(ofAccruals) : own, dealIds),
        documentDate ? proposalText.dated({ day: { day: documentDate } }) : '',
      ],
      '',
    ),
    waitsFor: isUndecided(proposal) ? towardsDecision(proposal) : null,
    ...{ dealId, branch, accrualId, debtId, partyId, amount: money && amountOf(money), currency },
    accruals: accruals.map((accrual) => ({
      ...{ id: accrual.id, branch: branchOf(accrual), earnerId: earnerOf(accrual) },
      ...viewMoney(accrual),
    })),
    ...{ reason, approvalId, documentDate },
    shares: proposal.shares.map(({ lineId, recipientId, wasPaid, ...share }) => ({
      ...{ lineId, recipientId },
      ...{ amount: amountOf(share), wasPaid },
    })),
    reverses: targetType === null || targetId === null ? null : { type: targetType, id: targetId },
    reversedBy: proposal.reversals.find((reversal) => reversal.status === 'Approved')?.id ?? null,
    waitingReversal: proposal.reversals.find(isUndecided)?.id ?? null,
    ...{ newDealId, reference, correctionId, deadLetterId, conflictId },
    instalments: proposal.instalments.map((part) => ({ dueOn: dayOf(part.dueOn), amount: amountOf(part) })),
    ...{ note, submittedBy, submittedAt: submittedAt.toISOString(), proposedBy },
    ...{ decidedBy, decidedAt: decidedAt?.toISOString() ?? null, decisionNote },
  };
}

/** Oldest first. `afterId` is the last one seen. */
export async function listProposals(
  db: Queries,
  filter: ProposalFilter,
  afterId: string | undefined,
  take: number,
): Promise<Unworded<ProposalView>[]> {
  return viewProposals(db, await proposalsAfter(db, filter, afterId, take));
}

export async function showProposalWith(
  ...query: Parameters<typeof findProposals>
): Promise<Unworded<ProposalView> | null> {
  return (await viewProposals(query[0], await findProposals(...query)))[0] ?? null;
}

export async function showProposal(db: Queries, id: string): Promise<Unworded<ProposalView>> {
  const proposal = await proposalById(db, id);
  return found((await viewProposals(db, proposal ? [proposal] : []))[0], thingText.proposal({ proposal: id }));
}

/** A reissue under its own names. It has a signed-in proposer, a note and both deals. */
export function asReissue(view: Unworded<ProposalView>): ReissueView {
  const { id, status, dealId, newDealId, accruals, note, proposedBy, decidedBy, decidedAt, decisionNote } = view;
  const terms = { id, status, dealId, newDealId, accruals, note, proposedBy, proposedAt: view.submittedAt };
  return { ...terms, decidedBy, decidedAt, decisionNote } as ReissueView;
}
