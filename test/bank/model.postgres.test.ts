import { expect, test } from '@jest/globals';
import { commitCancel } from '../compensation/cases.js';
import { apiClient } from '../support/api.js';
import { useApi } from '../support/use-api.js';
import { NEVER, onCalendar } from './model/calendar.js';
import { runModel, type Step } from './model/run.js';

// For other seeds, longer runs and the sabotages: `npm run bank-model`.

const { system, issuer, url } = await useApi();

// A run that met none of these would hold nothing.
const REFUSALS = [
  'ALREADY_BOOKED',
  'BANK_LINE_WAITING',
  'CHANGED_SINCE_PREVIEW',
  'DEBT_WRITTEN_OFF',
  'NETTING_FREED',
  'OWN_APPROVAL',
  'OWN_RETURN',
  'PAYMENT_UNCONFIRMED',
  'PERIOD_UNRECONCILED',
  'QUOTES_DEBT',
];
const DEEDS = [
  'accepted',
  'booked by itself',
  'booked in parts',
  'closed',
  'confirmed',
  'entered as distinct',
  'linked',
  'linked by itself',
  'linked two lines',
  'paid by statement',
  'refunded',
  'reversed',
  'withheld',
];

// These take several steps in a row, so any change of the model may shuffle them away.
const toSee: Record<string, Step[]> = {
  'paid by statement': ['makeOrder', 'exportOrder', 'importStatement', 'importStatement', 'decideLines', 'payUnseen'],
  OWN_RETURN: ['makeOrder', 'payUnseen', 'returnItem'],
  NETTING_FREED: ['raiseDebt', 'makeOrder', 'correctItem', 'payUnseen'],
  withheld: ['raiseDebt', 'makeOrder', 'netAndPay', 'payUnseen'],
  BANK_LINE_WAITING: ['raiseDebt', 'overpay', 'importStatement', 'makeOrder', 'payUnseen'],
  'linked two lines': ['repay', 'repay', 'enterTwoAsOne', 'importStatement', 'decideLines'],
};

test('however clerks tell of the transfers, the books come to what really happened', async () => {
  const { violation, log, seen } = await runModel(
    {
      apiFor: async (id) => apiClient(url(), await issuer.token({ id }, NEVER)),
      sql: system.sql,
      cancelDeal: (dealId, developerId) => commitCancel(system, dealId, developerId),
      onCalendar,
    },
    { seed: 1, steps: 200, toSee },
  );

  expect(violation && [...log.slice(-30), violation.message].join('\n')).toBeUndefined();
  expect([...REFUSALS, ...DEEDS].filter((one) => !seen.includes(one))).toEqual([]);
});
