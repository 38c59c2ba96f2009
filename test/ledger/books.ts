import { randomUUID } from 'node:crypto';
import { requireAmount } from '../../src/domain/accrual/guards.js';
import type { Actor } from '../../src/domain/audit.js';
import type { Direction } from '../../src/domain/bank/transfer.js';
import type { OpeningType } from '../../src/domain/ledger/opening.js';
import { addToPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { netOrder } from '../../src/operations/accrual/payout.js';
import { bookPayment, recordRefund } from '../../src/operations/ledger/by-hand.js';
import { confirmTransfer } from '../../src/operations/ledger/confirm.js';
import { showStatement, todayIn } from '../../src/operations/ledger/reports.js';
import { verifyLedger } from '../../src/operations/ledger/verify.js';
import { decide } from '../../src/operations/proposal/decide.js';
import { proposeCorrection } from '../../src/operations/proposal/kinds/correction.js';
import { proposeOpenings } from '../../src/operations/proposal/kinds/opening.js';
import { proposeReversal } from '../../src/operations/proposal/kinds/reversal.js';
import type { Work } from '../../src/operations/work.js';
import { findOpenings } from '../../src/store/ledger/openings.js';
import { APPROVER, cancelledDeal } from '../compensation/cases.js';
import { commission, deal, line, referral } from '../support/deals.js';
import type { Installation } from '../support/installation.js';

export const OVERRIDE = 'No consumer runs in this test';

/** The ledger's real operations, run in this process. Setting `clock.now` does them at that time. */
export function booksOf(system: Installation, currency = 'RUB') {
  const clock = { now: null as Date | null };
  const run = <T>(operation: (work: Work) => Promise<T>, actor?: Actor) =>
    system.perform((work) => operation({ ...work, now: clock.now ?? work.now }), actor);
  const approve = (id: string) => run((work) => decide(work, id, 'Approved'), APPROVER);
  const transfer = (amount: string) => ({ amount, currency, reference: randomUUID(), paidOn: todayIn(system.context) });

  /** A cancelled deal that paid each of these its amount. */
  const paidDeal = (paid: Record<string, string>, developerCompanyId = randomUUID()) => {
    const lines = Object.entries(paid).map(([recipientId, amount]) => line({ recipientId, amount }));
    const amount = lines.reduce((sum, each) => sum + Number(each.amount), 0).toFixed(2);
    return cancelledDeal(system, { commission: commission('Paid', { amount, currency, lines, developerCompanyId }) });
  };

  async function correct(task: Awaited<ReturnType<typeof paidDeal>>, amount?: string, documentDate?: string) {
    const id = await run((work) => proposeCorrection(work, task, { reason: 'DealCancelled', amount, documentDate }));
    await approve(id);
    return id;
  }

  return {
    clock,
    run,
    approve,
    paidDeal,
    correct,
    async owes(partyId: string, amount: string) {
      const given = await paidDeal({ [partyId]: amount });
      const correctionId = await correct(given);
      const { dealId, commission } = given;
      const debtId = (await system.story(dealId)).debts[0]!.id;
      return { dealId, correctionId, debtId, developerId: commission.developerCompanyId };
    },
    pay: (payerId: string, amount: string, fields: object = {}) =>
      run((work) => bookPayment(work, { payerId, ...transfer(amount), ...fields })),
    refund: (partyId: string, of: 'Credit' | 'DueBack', amount: string, fields: object = {}) =>
      run((work) => recordRefund(work, { partyId, of, ...transfer(amount), ...fields })),
    /** A second person does it. Returns the ID. */
    confirm: (id: string, direction: Direction = 'In') =>
      run((work) => confirmTransfer(work, direction, id), APPROVER).then(() => id),
    proposeReversal: (thing: Parameters<typeof proposeReversal>[1], id: string, documentDate?: string) =>
      run((work) => proposeReversal(work, thing, id, 'A mistake', documentDate)),
    /** Loads and approves one opening balance. Returns its ID. */
    async opens(type: OpeningType, partyId: string, amount: string, documentDate: string) {
      const row = { row: 2, type, partyId, ...requireAmount(amount, currency), documentDate, reference: randomUUID() };
      const proposalId = await run((work) => proposeOpenings(work, [row], null));
      await approve(proposalId);
      return (await findOpenings(system.context.db, { proposalId }))[0]!.id;
    },
    /** An open order with a referral of each of these amounts. */
    async order(...items: [partnerId: string, amount: string][]) {
      const deals = items.map(([partnerId, amount]) =>
        deal({ referral: referral('Approved', { partnerId, amount, currency }) }),
      );
      const [orderId, ids] = [randomUUID(), deals.map(({ referral }) => referral.id)];
      await system.load(...deals);
      for (const id of ids) await run((work) => addToPayoutOrder(work, { id, orderId, overrideReason: OVERRIDE }));
      return { orderId, ids };
    },
    net: (orderId: string, maxPercent = 100) => run((work) => netOrder(work, orderId, maxPercent)),
    balanceOf: async (partyId: string) => (await showStatement(system.context, { partyId, currency })).closing,
    async differences() {
      const all = [];
      for await (const differences of verifyLedger(system.context.db)) all.push(...differences);
      return all;
    },
  };
}
