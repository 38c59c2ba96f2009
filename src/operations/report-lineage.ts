import type { Lineage } from '../contracts/lineage.js';
import { lineageText } from '../messages/lineage.js';
import { DEAL_CANCELLATIONS } from './cancellation/lineage.js';
import { COMPANY_REPLICA } from './company/lineage.js';
import { APPROVAL_EVENTS } from './compensation/lineage.js';

/** Each table that a report reads, with the consumers' work that changes it. The table is as far behind as they are. */
const FEEDS = {
  audit_log: [DEAL_CANCELLATIONS, COMPANY_REPLICA, APPROVAL_EVENTS],
  bank_line: [],
  cancellation_marker: [DEAL_CANCELLATIONS],
  closing_balance: [],
  commission_accrual: [DEAL_CANCELLATIONS, APPROVAL_EVENTS],
  company_replica: [COMPANY_REPLICA],
  compensation_task: [DEAL_CANCELLATIONS, APPROVAL_EVENTS],
  dead_letter: [DEAL_CANCELLATIONS],
  debt: [APPROVAL_EVENTS],
  inbox: [DEAL_CANCELLATIONS],
  instalment: [],
  ledger_credit: [APPROVAL_EVENTS],
  ledger_entry: [APPROVAL_EVENTS],
  paper: [],
  party: [],
  payout_order: [],
  proposal: [APPROVAL_EVENTS],
  receipt: [],
  referral_accrual: [DEAL_CANCELLATIONS, APPROVAL_EVENTS],
  repayment_plan: [],
} satisfies Record<string, Lineage[]>;
type Table = keyof typeof FEEDS;

interface Report {
  /** After `/v1`. */
  path: string;
  tables: Table[];
  /** What its export reads, if it has one and that differs. */
  exported?: true | Table[];
  /** The ending of its export, unless that is `csv`. */
  format?: string;
}

const ACCRUALS: Table[] = ['commission_accrual', 'referral_accrual'];

const PARTIES: Table[] = ['company_replica', 'party'];

const REPORTS = {
  accruals: { path: 'accruals', tables: ACCRUALS },
  payables: { path: 'payables', tables: [...ACCRUALS, 'proposal', 'company_replica'] },
  'payout-orders': { path: 'payout-orders', tables: ['payout_order'] },
  receipts: { path: 'receipts', tables: ['receipt'] },
  cancellations: {
    path: 'cancellations',
    tables: ['cancellation_marker', 'inbox', ...ACCRUALS, 'compensation_task', 'dead_letter', ...PARTIES],
    exported: true,
  },
  tasks: {
    path: 'tasks',
    tables: ['compensation_task', ...ACCRUALS, 'proposal', 'debt', ...PARTIES],
    exported: true,
  },
  'recipient-balances': { path: 'balances/recipients', tables: ['debt', ...PARTIES], exported: true },
  'developer-balances': { path: 'balances/developers', tables: ['ledger_entry', ...PARTIES], exported: true },
  audit: { path: 'audit', tables: ['audit_log'], exported: ['audit_log', ...PARTIES] },
  journal: { path: 'ledger/entries', tables: ['ledger_entry'], exported: ['ledger_entry', 'debt', ...PARTIES] },
  statement: {
    path: 'ledger/statements/{partyId}',
    tables: ['ledger_entry', 'debt', ...PARTIES],
    exported: true,
  },
  'trial-balance': { path: 'ledger/trial-balance', tables: ['ledger_entry', 'closing_balance'], exported: true },
  'turnover-by-party': { path: 'ledger/turnover-by-party', tables: ['ledger_entry', ...PARTIES], exported: true },
  'turnover-by-number': { path: 'ledger/turnover-by-number', tables: ['ledger_entry'], exported: true },
  debts: { path: 'debts', tables: ['debt', 'ledger_entry'], exported: ['debt', ...PARTIES] },
  debtors: {
    path: 'debtors',
    tables: ['debt', 'ledger_credit', 'repayment_plan', 'instalment', ...PARTIES],
    exported: true,
  },
  ageing: { path: 'ledger/ageing', tables: ['debt', 'ledger_credit', 'ledger_entry', ...PARTIES], exported: true },
  recoveries: { path: 'ledger/recoveries', tables: ['ledger_entry'] },
  'bank-lines': { path: 'bank-lines', tables: ['bank_line', 'debt', 'company_replica'], exported: ['bank_line'] },
  papers: { path: 'papers', tables: ['paper'], exported: true, format: 'zip' },
} satisfies Record<string, Report>;

type ReportName = keyof typeof REPORTS;
export type ExportName = {
  [Name in ReportName]: (typeof REPORTS)[Name] extends { exported: unknown } ? Name : never;
}[ReportName];

export function reportLineage(name: ReportName): Lineage {
  const { path, tables } = REPORTS[name];
  return {
    kind: 'report',
    lineageId: `rewards.${name}-report`,
    consumerName: `GET /v1/${path}`,
    targetModel: 'its answer',
    rebuildStrategy: String(lineageText.askAgain()),
    ...readFrom(tables),
  };
}

export function exportLineage(name: ExportName): Lineage {
  const { tables, exported, format = 'csv' }: Report = REPORTS[name];
  return {
    kind: 'export',
    lineageId: `rewards.${name}-export`,
    consumerName: `GET /v1/exports/${name}.${format}`,
    targetModel: `${name}.${format}`,
    rebuildStrategy: String(lineageText.exportAgain()),
    ...readFrom(Array.isArray(exported) ? exported : tables),
  };
}

function readFrom(
  tables: Table[],
): Omit<Lineage, 'kind' | 'lineageId' | 'consumerName' | 'targetModel' | 'rebuildStrategy'> {
  const feeds = [...new Set(tables.flatMap((table): Lineage[] => FEEDS[table]))];
  return {
    sourceService: 'rewards',
    sourceModel: tables.join(', '),
    sourceEventTypes: [],
    transformVersion: 1,
    builtFrom: feeds.map(({ lineageId }) => lineageId),
    freshnessSlaSeconds: feeds.length > 0 ? Math.min(...feeds.map((feed) => feed.freshnessSlaSeconds)) : 0,
    watermark: feeds.length > 0 ? String(lineageText.oldestSource()) : String(lineageText.timeOfRequest()),
  };
}

const NAMES = Object.keys(REPORTS) as ReportName[];

export const REPORTS_AND_EXPORTS: Lineage[] = [
  ...NAMES.map(reportLineage),
  ...NAMES.filter((name): name is ExportName => 'exported' in REPORTS[name]).map(exportLineage),
];
