import { importLine, type ImportLine } from '../../contracts/accrual/import-line.js';
import { entryOf } from '../../operations/accrual/import/entry.js';
import { load, lockAndJudge } from '../../operations/accrual/import/load.js';
import type { Work } from '../../operations/work.js';
import { DEMO_AGENCY, DEMO_DEVELOPER, DEMO_PARTNER, DEMO_SECOND_AGENCY, demoId } from './demo.js';

/** A deal that was cancelled some time ago, after its money had moved. */
export interface BacklogDeal {
  number: number;
  daysAgo: number;
  agency: string;
  status: 'Paid' | 'MoneyReceived';
  amount: string;
  owner?: string;
  /** How far people have taken it. */
  progress?: 'proposed' | 'approved' | { repaid: string };
  /** The document with which the approval service is to decide the correction. */
  approvalId?: string;
  paidReferral?: string;
}

export const BACKLOG: BacklogDeal[] = [
  {
    number: 21,
    daysAgo: 41,
    agency: DEMO_SECOND_AGENCY,
    status: 'Paid',
    amount: '1284500.00',
    owner: 'fin-4',
    progress: { repaid: '400000.00' },
  },
  {
    number: 22,
    daysAgo: 19,
    agency: DEMO_AGENCY,
    status: 'Paid',
    amount: '462300.00',
    owner: 'ops-17',
    progress: 'approved',
    paidReferral: '18500.00',
  },
  {
    number: 23,
    daysAgo: 12,
    agency: DEMO_SECOND_AGENCY,
    status: 'Paid',
    amount: '96750.50',
    owner: 'fin-4',
    progress: { repaid: '96750.50' },
  },
  {
    number: 24,
    daysAgo: 5,
    agency: DEMO_SECOND_AGENCY,
    status: 'MoneyReceived',
    amount: '738900.00',
    owner: 'fin-4',
    progress: 'proposed',
  },
  {
    number: 25,
    daysAgo: 2,
    agency: DEMO_AGENCY,
    status: 'MoneyReceived',
    amount: '215040.75',
    owner: 'ops-17',
    progress: 'proposed',
    approvalId: 'DOC-25',
  },
  { number: 26, daysAgo: 1, agency: DEMO_SECOND_AGENCY, status: 'Paid', amount: '327600.00', paidReferral: '12000.00' },
];

/** In the work's transaction and at its time, which the feed could not give. */
export async function loadAccruals(work: Work, deal: Omit<BacklogDeal, 'daysAgo'>): Promise<void> {
  const judged = await lockAndJudge(work, [{ ...entryOf(accrualsOf(deal)), source: 'the demo', offset: null }]);
  await load(
    work,
    judged.flatMap(({ accruals }) => accruals),
  );
}

function accrualsOf({ number, agency, status, amount, paidReferral }: Omit<BacklogDeal, 'daysAgo'>): ImportLine {
  const currency = 'RUB';
  return importLine.parse({
    dealId: demoId('d', number),
    commission: {
      id: demoId('a1', number),
      tenantId: agency,
      developerCompanyId: DEMO_DEVELOPER,
      status,
      amount,
      currency,
      lines: [{ id: demoId('b1', number), recipientId: agency, amount }],
      receipt: { id: demoId('f3', number), status: 'Registered' },
    },
    referral: paidReferral && {
      id: demoId('a2', number),
      partnerId: DEMO_PARTNER,
      status: 'Paid',
      amount: paidReferral,
      currency,
    },
  });
}
