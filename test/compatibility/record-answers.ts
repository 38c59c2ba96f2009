import type { Page } from '../../src/contracts/http.js';
import type { ApiClient } from '../support/api.js';

/** Each is recorded as a list, and each of its items by its ID. */
const COLLECTIONS = [
  'adjustments',
  'bank-lines?status=All',
  'dead-letters',
  'debts',
  'deposits',
  'payments',
  'payout-orders',
  'receipts',
  'refunds',
  'reissues',
  'tasks?status=All',
];

/** Reports are asked for the days that have entries, so that they answer the same in any year. */
const OTHER_PATHS = `
  WITH days AS (SELECT currency, min(posted_on) AS first, max(posted_on) AS last FROM ledger_entry GROUP BY currency)
  SELECT '/v1/deals/' || id AS path FROM deal
  UNION SELECT '/v1/deposits/' || id || '/platform-timeline' FROM deposit
  UNION SELECT '/v1/companies/' || id FROM company_replica
  UNION SELECT '/v1/debts/' || debt_id || '/plans' FROM repayment_plan
  UNION SELECT '/v1/periods/' || to_char(last_day, 'YYYY-MM') FROM ledger_period
  UNION SELECT format('/v1/ledger/statements/%s?currency=%s&from=%s&to=%s', party_id, currency, first, last)
    FROM ledger_entry JOIN days USING (currency)
  UNION SELECT format('/v1/ledger/%s?currency=%s&asOf=%s', report, currency, last)
    FROM days, unnest(ARRAY['trial-balance', 'ageing']) report
  UNION SELECT '/v1/' || unnest(ARRAY['ledger/entries?limit=200', 'periods',
    'balances/recipients?limit=200', 'balances/developers', 'master-mid-groups', 'sub-mids', 'velocity-rules', 'eur-rates'])
  ORDER BY path`;

/** Fields that depend on when they are asked for. */
const OF_THE_MOMENT = ['freshness', 'ageSeconds', 'overdue', 'stale', 'usage', 'blockedBy', 'suggestions'];
const OF_THE_MOMENT_IN_A_PLAN = ['status', 'due'];

/** What a dead letter's answer takes from its record, which no dump holds. */
const FROM_KAFKA = ['recordKept', 'fields', 'editable', 'facts', 'companies'];

function lasting(this: object, key: string, value: unknown) {
  if (OF_THE_MOMENT.includes(key) || ('recordKept' in this && FROM_KAFKA.includes(key))) return undefined;
  return 'instalments' in this && OF_THE_MOMENT_IN_A_PLAN.includes(key) ? undefined : value;
}

/** The contents of `answers.jsonl`: what a release answers about a database that it has made. */
export async function recordAnswers(api: Pick<ApiClient, 'get'>, sql: (text: string) => Promise<{ path: string }[]>) {
  const paths = (await sql(OTHER_PATHS)).map(({ path }) => path);
  for (const collection of COLLECTIONS) {
    const [name, filter] = collection.split('?');
    const list = `/v1/${name}?limit=200${filter ? `&${filter}` : ''}`;
    paths.push(list, ...(await api.get<Page<{ id: string }>>(list)).items.map(({ id }) => `/v1/${name}/${id}`));
  }
  let lines = '';
  for (const path of paths) lines += `${JSON.stringify({ path, body: await api.get(path) }, lasting)}\n`;
  return lines;
}
