import { shadowSettings } from '../../app/settings/shadow.js';
import type { ShadowReport } from '../../contracts/shadow/report.js';
import { withReader } from '../../gateways/kafka/reader.js';
import { emitCancellation } from '../../operations/cancellation/emit.js';
import { outcomesOf } from '../../operations/cancellation/look-up.js';
import type { Context } from '../../operations/context.js';
import { companyDemo } from '../demo/company.js';
import { dealIdOf, messageIdOf, type DemoDeal } from '../demo/deals.js';
import { awaitAnswer, DEMO_DEVELOPER, type Demo, type Stage } from '../demo/demo.js';
import { signIn } from '../demo/session.js';
import { COMPARED_DEALS, DEAL_AFTER_THE_CUT_OVER, DEAL_AFTER_THE_STOP, OLD_DEALS } from './deals.js';
import { startOldConsumer } from './old-consumer.js';

const SUGGESTIONS = [
  { purpose: 'Read the report again', args: 'shadow report' },
  ...COMPARED_DEALS.filter(({ flaw }) => flaw).map((deal) => ({
    purpose: 'Explain a difference',
    args: `shadow explain --id ${dealIdOf(deal)} --note "${deal.situation}"`,
  })),
  { purpose: 'Go live', args: 'shadow cut-over' },
  { purpose: 'Cancel one more deal', args: `deal cancel ${dealIdOf(DEAL_AFTER_THE_CUT_OVER)}` },
];

/** Lets both consumers read the same cancellations, stops the old one, and cancels one more deal. */
const comparisonDemo: Demo = async (stage) => {
  const { context, service } = stage;
  const isHandled = (deal: DemoDeal): Promise<unknown> =>
    outcomesOf(context, { kind: 'message', id: messageIdOf(deal) });
  if (!(await isHandled(DEAL_AFTER_THE_STOP))) {
    await runBesideOldConsumer(stage);
    await cancel(context, DEAL_AFTER_THE_STOP);
  }
  for (const deal of [...COMPARED_DEALS, DEAL_AFTER_THE_STOP])
    await awaitAnswer(stage, `deal ${dealIdOf(deal)}`, async () => (await isHandled(deal)) ?? undefined);

  const operator = await signIn(service.url, service.environment, 'ops-17', null);
  const shadowReport = await awaitAnswer(stage, "the old consumer's events", async () => {
    const report = await operator.send<ShadowReport>('GET', '/v1/shadow/report');
    const awaited = report.verdicts.find(({ verdict }) => verdict === 'Awaited');
    const isSettled = awaited?.deals === 1 && report.causes.every(({ cause }) => !cause.startsWith('awaiting'));
    return isSettled || report.cutOver ? report : undefined;
  });
  return { shadowReport, suggestions: SUGGESTIONS };
};

async function runBesideOldConsumer(stage: Stage): Promise<void> {
  const { context, service } = stage;
  const { oldGroup } = shadowSettings(service.environment);
  const stop = await startOldConsumer(context, oldGroup, OLD_DEALS);
  try {
    for (const deal of COMPARED_DEALS) await cancel(context, deal);
    await withReader(context.kafka, (reader) =>
      awaitAnswer(stage, 'the cancellations, beside the old consumer', async () => {
        const committed = await reader.committed(oldGroup, context.topics.dealCancelled);
        const ranges = await reader.ranges(context.topics.dealCancelled);
        return ranges.every(({ partition, end }) => end === 0n || committed.get(partition) === end) || undefined;
      }),
    );
  } finally {
    await stop();
  }
}

async function cancel(context: Context, deal: DemoDeal): Promise<void> {
  const event = { DealId: dealIdOf(deal), TenantId: DEMO_DEVELOPER, CancelledAt: new Date().toISOString() };
  await emitCancellation(context, event, messageIdOf(deal));
}

export const SHADOW_DEMOS: Demo[] = [companyDemo, comparisonDemo];
