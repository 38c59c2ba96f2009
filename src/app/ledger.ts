import { ledgerActivities } from '../activities/ledger.js';
import { bankRoutes } from '../api/bank.js';
import { debtTermRoutes } from '../api/ledger/debts.js';
import { ledgerExportRoutes } from '../api/ledger/exports.js';
import { openingRoutes } from '../api/ledger/openings.js';
import { partyRoutes } from '../api/ledger/parties.js';
import { ledgerReportRoutes } from '../api/ledger/reports.js';
import { transferRoutes } from '../api/ledger/transfers.js';
import { turnoverRoutes } from '../api/ledger/turnover.js';
import { turnoverExportRoutes } from '../api/ledger/turnover-exports.js';
import { partyImportRoutes } from '../api/party/imports.js';
import { recordRoutes } from '../api/party/records.js';
import { findLostByCounting } from '../gateways/temporal/lost-workflows.js';
import { reexamineOpenMonths } from '../operations/bank/other-money.js';
import { reviveWorkflows } from '../operations/reconciliation/check.js';
import { ledgerCheck, lostPlanCheck } from '../operations/reconciliation/ledger-checks.js';
import { log } from '../telemetry/log.js';
import type { CapabilityFactory } from './capability.js';
import { SWEEPS_PER_REVIVAL } from './jobs.js';
import { cancellationSettings } from './settings/cancellation.js';
import { ledgerSettings } from './settings/ledger.js';

const REEXAMINE_EVERY_MS = 900_000;

export const ledgerCapability: CapabilityFactory = (context, environment) => {
  const { sweepMs } = cancellationSettings(environment);
  const settings = ledgerSettings(environment);
  const lostPlans = lostPlanCheck(context, findLostByCounting);
  return {
    writes: [context.topics.recoveries],
    activities: ledgerActivities(context),
    routes: [
      ...transferRoutes,
      ...bankRoutes,
      ...debtTermRoutes,
      ...openingRoutes,
      ...partyRoutes,
      ...recordRoutes,
      ...partyImportRoutes,
      ...ledgerReportRoutes,
      ...turnoverRoutes(settings.numberOf),
      ...ledgerExportRoutes(settings),
      ...turnoverExportRoutes(settings.numberOf),
    ],
    checks: [lostPlanCheck(context), ledgerCheck(context)],
    jobs: [
      {
        name: 'revive-plans',
        role: 'worker',
        everyMs: sweepMs * SWEEPS_PER_REVIVAL,
        run: (signal) => reviveWorkflows(lostPlans, (PlanId) => log.warn({ PlanId }, 'plan-revived'), signal),
      },
      {
        name: 'reexamine-dismissed-lines',
        role: 'worker',
        everyMs: REEXAMINE_EVERY_MS,
        run: (signal) => reexamineOpenMonths(context, signal),
      },
    ],
  };
};
