import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { closeContext, openContext } from '../../src/app/context.js';
import { liveRecoveryOf } from '../../src/app/lost-cut-over.js';
import { MAIN_SCRIPT } from '../../src/devstack/local-service.js';
import { findProgram } from '../../src/devstack/programs/find.js';
import { startSmtp } from '../support/smtp.js';
import { isCancelledAndPaid } from './checker/feed.js';
import { findViolations, type Violation } from './checker/guarantees.js';
import { findMailViolations, observeMail } from './checker/mail.js';
import { expectedBooks } from './checker/money/oracle.js';
import { isAcknowledged } from './checker/money/record.js';
import { observe } from './checker/observe.js';
import type { WriteResult } from './checker/oracle.js';
import { mustStayUntouched, outcomesAllowedFor } from './checker/outcomes.js';
import { startClerks } from './clerks/clerks.js';
import type { ChaosStack } from './cluster/cluster.js';
import { planFaults, type FaultKind } from './faults.js';
import { FEWEST_FED_DEALS, planFedDeals } from './feed/plan.js';
import { install } from './install.js';
import { addressOf, DEBTORS_PER_ROUND, introduceUs, planDebtors } from './mail/debtors.js';
import { planRecoveries } from './money/plan.js';
import { startMoneyWorkload, startOutsiders } from './money/workload.js';
import { planDeals } from './plan.js';
import { seededRandom } from './random.js';
import { playRounds } from './rounds.js';
import { copySabotaged, dropGuards } from './sabotage/apply.js';
import { SABOTAGES, type Sabotage, type SabotageName } from './sabotage/sabotages.js';
import { startServices } from './services.js';
import { createTraffic } from './traffic.js';

export interface ChaosOptions {
  seed: number;
  deals: number;
  /** Besides those that the sabotage needs. */
  faults: number;
  /** How many of the deals whose workflow looks sound get the checker's signal. All, unless given. */
  signalSample?: number;
  sabotage?: SabotageName;
  onProgress: (step: string) => void;
}

export interface ChaosResult {
  messages: number;
  /** The faults that hit something, in order. */
  faults: FaultKind[];
  untouchedDeals: number;
  fedDeals: number;
  /** Of those, the cancelled ones on which the platform paid someone. */
  fedDealsPaid: number;
  dealsWithOneRightOutcome: number;
  transitions: number;
  events: number;
  deadLetters: number;
  tasks: number;
  writesWon: number;
  /** Of those, the ones that were answered only after their deal's first message was on its way. */
  racesWon: number;
  writesRefused: number;
  writesUnanswered: number;
  /** The money writes that were acknowledged. */
  ledgerWrites: number;
  ledgerWritesRefused: number;
  /** Of both, the ones that had to be sent again to get an answer. */
  ledgerWritesRetried: number;
  ledgerEntries: number;
  /** By the bank model's clerks. */
  clerkWrites: number;
  /** The attempts after a write's first. */
  clerkWritesRepeated: number;
  letters: number;
  /** Of those, the ones that say that they may be a repeat. */
  lettersMarked: number;
  violations: Violation[];
}

const DEALS_PER_RECOVERY = 40;
const DEALS_PER_FED_DEAL = 3;
/** Ten for each fault of the long run, whose rounds would otherwise be spent on a backlog. */
const MOST_FED_DEALS = 2000;
/** Enough for a service that has just started, and below the time that a transaction may take. */
const OVERLAP_MS = 30_000;
/** A letter's activity that dies with its worker is started again after two minutes. */
const PATIENCE_MS = 150_000;
/** The next fault may strike an activity's second attempt too. */
const WRITE_PATIENCE_UNDER_FAULTS_MS = 900_000;

/** A stack can take one plain run, and one for each sabotage. */
export async function runChaos(stack: ChaosStack, options: ChaosOptions): Promise<ChaosResult> {
  const { seed, sabotage: name, onProgress } = options;
  const sabotage: Sabotage | undefined = name && SABOTAGES[name];
  // A DealId is a workflow ID, so runs on one stack must not share any.
  const deals = planDeals(seededRandom(`${name ?? 'deals'} ${seed}`), options.deals);
  const random = seededRandom(`faults ${seed}`);
  const planned = [...(sabotage?.faults ?? []), ...planFaults(random, options.faults, stack)];
  // Each round begins at least one, so that every fault meets money on its way.
  const recoveries = planRecoveries(
    seededRandom(`${name ?? 'deals'} ${seed} money`),
    Math.max(planned.length + 1, Math.ceil(options.deals / DEALS_PER_RECOVERY)),
  );
  const fed = planFedDeals(
    seededRandom(`${name ?? 'deals'} ${seed} feed`),
    Math.min(Math.max(FEWEST_FED_DEALS, Math.ceil(options.deals / DEALS_PER_FED_DEAL)), MOST_FED_DEALS),
  );
  const folder = join(stack.folder, name ?? '');
  const stops: (() => Promise<unknown>)[] = [];
  try {
    onProgress(name ? `Starting the service, sabotaged with ${name}` : 'Starting the service');
    const mainScript = sabotage ? await copySabotaged(sabotage, folder) : MAIN_SCRIPT;
    const kcat = await findProgram('kcat', { onProgress });
    const { installation, environment } = await install(stack, kcat, name);
    if (sabotage) await dropGuards(sabotage, installation);
    const context = openContext(environment);
    stops.push(() => closeContext(context));
    const smtp = await startSmtp();
    stops.push(smtp.stop);
    const debtors = planDebtors(
      seededRandom(`${name ?? 'deals'} ${seed} mail`),
      DEBTORS_PER_ROUND * (planned.length + 1),
      smtp,
    );
    const traffic = createTraffic(context, folder, OVERLAP_MS);
    await traffic.prepare([...deals, ...[...recoveries, ...debtors].flatMap((recovery) => recovery.deals)]);
    const outsiders = await startOutsiders(folder);
    stops.push(outsiders.stop);
    // No sabotage needs a second process to show.
    const services = await startServices([mainScript, 'serve'], sabotage ? 1 : 2, folder, {
      ...environment,
      ...outsiders.environment,
      ...smtp.settings,
    });
    stops.push(services.stop);
    const writePatienceMs = options.faults > 0 ? WRITE_PATIENCE_UNDER_FAULTS_MS : PATIENCE_MS;
    const workload = await startMoneyWorkload(context, outsiders, services.urls, writePatienceMs);
    stops.push(workload.stop);
    await introduceUs(workload.api);
    const office = {
      stack,
      kcat,
      mainScript,
      name: `${name ?? 'bank'}-clerks`,
      patienceMs: writePatienceMs,
      onProgress,
    };
    const clerks =
      sabotage && !sabotage.clerks
        ? undefined
        : await startClerks({ ...office, rounds: planned.length + 1 }, { seed, round: sabotage?.clerks });
    if (clerks) stops.push(clerks.stop);

    const terminated: string[] = [];
    const recovery = liveRecoveryOf(context, environment);
    const target = {
      stack,
      recovery,
      installation,
      services,
      clerks,
      traffic,
      smtp,
      temporal: context.temporal.client,
      random,
      terminated,
    };
    onProgress('Cancelling deals, and recovering money');
    const faults = await playRounds(target, { deals, fed, recoveries, debtors, workload }, planned, onProgress);

    onProgress('Waiting for the last money writes');
    const [money, bank] = await Promise.all([workload.finish(), clerks?.finish()]);

    const requests = { deals, writes: traffic.writes, terminated };
    const crashesSoFar = () => [...services.crashes, ...(clerks?.services.crashes ?? [])];

    onProgress('Waiting for the backlog to drain, and checking');
    const { balances } = expectedBooks(money);
    const owing = debtors.map(({ agentId }) => ({ address: addressOf(agentId), kopecks: balances.get(agentId) ?? 0 }));
    const mail = await observeMail(installation, owing, smtp.received, PATIENCE_MS);
    // No server has these, and a failed run cannot be judged afterwards without them.
    const record = { ...requests, money, faults, mail, bank, crashes: crashesSoFar() };
    await writeFile(join(folder, 'record.json'), JSON.stringify(record));
    const seen = await observe(installation, PATIENCE_MS, options.signalSample);
    await Promise.all([services.revive(), clerks?.services.revive()]);
    const results = Object.values(traffic.writes).flat();
    const answered = (answer: WriteResult['answer']) => results.filter((result) => result.answer === answer);
    const violations = [
      ...findViolations({ ...seen, ...requests, money, crashes: crashesSoFar() }),
      ...findMailViolations(mail),
      ...(bank?.violations ?? []),
    ];
    onProgress(`Found ${violations.length} violations`);
    return {
      messages: seen.inputs.length,
      faults,
      untouchedDeals: deals.filter(mustStayUntouched).length,
      fedDeals: fed.length,
      fedDealsPaid: fed.filter(isCancelledAndPaid).length,
      dealsWithOneRightOutcome: deals.filter((deal) => outcomesAllowedFor(deal, requests).length === 1).length,
      transitions: seen.transitions.length,
      events: seen.events.length,
      deadLetters: seen.deadLetters.length,
      tasks: seen.tasks.length,
      writesWon: answered('accepted').length,
      racesWon: answered('accepted').filter(({ beforeMessages }) => !beforeMessages).length,
      writesRefused: answered('refused').length,
      writesUnanswered: answered('unanswered').length,
      ledgerWrites: money.writes.filter(isAcknowledged).length,
      ledgerWritesRefused: money.writes.filter((write) => !isAcknowledged(write)).length,
      ledgerWritesRetried: money.writes.filter(({ retried }) => retried).length,
      ledgerEntries: seen.books.journal.length,
      clerkWrites: bank?.clerkWrites ?? 0,
      clerkWritesRepeated: bank?.clerkWritesRepeated ?? 0,
      letters: mail.letters.length,
      lettersMarked: mail.letters.filter(({ saysRepeat }) => saysRepeat).length,
      violations,
    };
  } finally {
    for (const stop of stops.reverse()) await stop().catch((error: unknown) => console.error(error));
  }
}
