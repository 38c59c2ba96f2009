import type { Principal } from '../../domain/access.js';
import { formatAmount } from '../../domain/money.js';
import { databaseTime, type Queries } from '../../store/database.js';
import type { Payment, RoutePreview } from '../contracts/deposit.js';
import type { EvaluationView, LimitView } from '../contracts/velocity.js';
import { EUR } from '../domain/eur.js';
import { merchantOf } from '../domain/ownership.js';
import { endingWhenExhausted, passed, pathsOf, type Check, type Path } from '../domain/routing.js';
import {
  COUNTERS,
  customerKeyFor,
  evaluate,
  formatQuantity,
  type CustomerKeys,
  type Evaluation,
  type Rule,
} from '../domain/velocity.js';
import { readCounter } from '../store/counters.js';
import { findRouting } from '../store/routing.js';
import { enabledRules } from '../store/rules.js';
import { customerKeys } from './customer-keys.js';
import { price } from './pricing.js';
import type { DepositSettings } from './settings.js';

type Checked = CustomerKeys & { eurCents: bigint };

export async function pathsFor(db: Queries, { providers }: DepositSettings, companyId: string): Promise<Path[]> {
  const routing = await findRouting(db, { companyId });
  return routing ? pathsOf(routing, (provider) => providers.has(provider)) : [];
}

/** Checks the paths in order, and stops at the first that passes. It reserves nothing. */
export async function checkPaths(db: Queries, paths: Path[], deposit: Checked, now: Date): Promise<Check[]> {
  const checks: Check[] = [];
  for (const path of paths) {
    const check: Check = { ...path, evaluations: [] };
    for (const rule of await enabledRules(db, path.subMid.id)) {
      const customerKey = customerKeyFor(rule, deposit);
      const countable = rule.scope === 'overall' || customerKey !== null;
      const used = countable ? await readCounter(db, { rule, customerKey, now }) : null;
      check.evaluations.push(evaluate(rule, used, deposit.eurCents));
    }
    checks.push(check);
    if (passed(check)) break;
  }
  return checks;
}

export function viewLimit({ kind, scope, threshold, windowSeconds }: Rule): LimitView {
  return { kind, scope, unit: COUNTERS[kind].unit, threshold: formatQuantity(kind, threshold), windowSeconds };
}

export function viewEvaluation({ rule, used, requested, verdict }: Evaluation, customer: CustomerKeys): EvaluationView {
  return {
    ...viewLimit(rule),
    ruleId: rule.id,
    customerKey: customerKeyFor(rule, customer),
    used: used === null ? null : formatQuantity(rule.kind, used),
    requested: formatQuantity(rule.kind, requested),
    verdict,
  };
}

/** The checks that a deposit would meet now. Nothing is locked, reserved or recorded. */
export async function previewRoute(
  db: Queries,
  settings: DepositSettings,
  viewer: Principal,
  payment: Payment,
): Promise<RoutePreview> {
  const companyId = merchantOf(viewer, payment.companyId);
  const now = await databaseTime(db);
  const { eurCents } = await price(db, payment, { now, maxAgeMs: settings.rateMaxAgeMs });
  const customer = customerKeys(settings.customerSecret, companyId, payment.customer);
  const checks = await checkPaths(db, await pathsFor(db, settings, companyId), { ...customer, eurCents }, now);
  return {
    eurAmount: formatAmount({ amountMinor: eurCents, currency: EUR }),
    checks: checks.map((check) => ({
      ...check,
      passed: passed(check),
      evaluations: check.evaluations.map((evaluation) => viewEvaluation(evaluation, customer)),
    })),
    errorCode: checks.some(passed) ? null : endingWhenExhausted(checks, { providerFailed: false }).errorCode,
  };
}
