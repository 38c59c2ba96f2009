import type { Actor } from '../../domain/audit.js';
import { outstandingOf } from '../../domain/compensation/debt.js';
import { addDays } from '../../domain/ledger/days.js';
import { formatAmount, split } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { addToPayoutOrder } from '../../operations/accrual/payout-items.js';
import { netOrder, payOrder } from '../../operations/accrual/payout.js';
import { todayOf } from '../../operations/ledger/post.js';
import { showStatement } from '../../operations/ledger/reports.js';
import { agreePlan } from '../../operations/proposal/kinds/plan.js';
import { perform, type Work } from '../../operations/work.js';
import { readDeal } from '../../store/accrual/deals.js';
import { readBooks } from '../../store/compensation/books.js';
import { loadAccruals } from './backlog-deals.js';
import { DEMO_AGENCY, DEMO_SECOND_AGENCY, demoId, type Demo } from './demo.js';

const FINANCE: Actor = { id: 'fin-4', via: 'api', verified: true };

/** A live deal of an agency that owes on an earlier one. */
const NETTED_DEAL = 27;
const ORDER = demoId('f', NETTED_DEAL);

/** Its debtor has repaid a part. */
const DEAL_WITH_PLAN = demoId('d', 21);

/** Nets a payout against a debt of the backlog, agrees instalments for another, and shows a statement. */
export const ledgerDemo: Demo = async ({ context }) => {
  if (!(await readDeal(context.db, demoId('d', NETTED_DEAL))).commission) {
    await perform(context, { actor: FINANCE }, async (work) => {
      // Follow-ups would log into the user's terminal. The service's sweep delivers what they would have.
      const quiet = { ...work, afterCommit: (): void => undefined };
      await payNetted(quiet);
      await planInstalments(work);
    });
  }
  const { party, lines } = await showStatement(context, { partyId: DEMO_AGENCY, currency: 'RUB' });
  const rows = lines.map(({ postedOn, kind, debit, credit, balance }) => ({
    'Posted on': postedOn,
    ...{ Kind: kind, Debit: debit, Credit: credit, Balance: balance },
  }));
  const debtId = (await readBooks(context.db, DEAL_WITH_PLAN)).debts[0]?.id ?? 'DEBT';
  return {
    table: { title: `The statement of ${party.name ?? party.id}, in RUB`, rows },
    suggestions: [
      { purpose: 'See a netted payout', args: `payout show ${ORDER}` },
      { purpose: 'See an instalment plan', args: `debt plans ${debtId}` },
      { purpose: "Read a debtor's statement", args: `ledger statement ${DEMO_SECOND_AGENCY} --currency RUB` },
    ],
  };
};

async function payNetted(work: Work): Promise<void> {
  const deal = { number: NETTED_DEAL, agency: DEMO_AGENCY, status: 'MoneyReceived', amount: '180000.00' } as const;
  await loadAccruals(work, deal);
  const overrideReason = 'The demo does not wait for its consumers';
  await addToPayoutOrder(work, { id: demoId('b1', NETTED_DEAL), orderId: ORDER, overrideReason });
  await netOrder(work, ORDER, 50);
  await payOrder(work, ORDER, overrideReason);
}

async function planInstalments(work: Work): Promise<void> {
  const debt = found((await readBooks(work.tx, DEAL_WITH_PLAN)).debts[0], thingText.deal({ deal: DEAL_WITH_PLAN }));
  const amountMinor = outstandingOf(debt);
  if (amountMinor === 0n) return;
  const thirds = split(
    amountMinor,
    [30, 60, 90].map((days) => ({ dueOn: addDays(todayOf(work), days), amountMinor })),
  );
  const instalments = thirds.map(({ dueOn, amountMinor }) => ({
    dueOn,
    amount: formatAmount({ ...debt, amountMinor }),
  }));
  await agreePlan(work, debt.id, { instalments });
}
