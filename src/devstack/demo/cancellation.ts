import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { feedRecordOf } from '../../contracts/accrual/feed.js';
import { SKIPPED_DUPLICATE } from '../../ingest/topic-handler.js';
import { emitCancellation } from '../../operations/cancellation/emit.js';
import { outcomesOf } from '../../operations/cancellation/look-up.js';
import type { Context } from '../../operations/context.js';
import { readDeal } from '../../store/accrual/deals.js';
import { deadLettersAfter } from '../../store/recovery.js';
import {
  CANCELLED_DEALS,
  DEAL_IN_PAYOUT,
  dealIdOf,
  firstLineIdOf,
  importLineOf,
  LIVE_DEAL,
  messageIdOf,
  REPEATED_DEAL,
  type DemoDeal,
} from './deals.js';
import { awaitAnswer, DEMO_DEVELOPER, type Demo, type Stage } from './demo.js';

const SUGGESTIONS = [
  { purpose: "Read a deal's story", args: `deal show ${dealIdOf(DEAL_IN_PAYOUT)}` },
  { purpose: 'Take its line out of the payout order', args: `payout release ${firstLineIdOf(DEAL_IN_PAYOUT)}` },
  { purpose: 'Try its cancellation again', args: `tasks retry ${dealIdOf(DEAL_IN_PAYOUT)}` },
  { purpose: 'See what needs a person', args: 'tasks list' },
  { purpose: 'See the dead letters', args: 'dlq list' },
  { purpose: 'Cancel one more deal', args: `deal cancel ${dealIdOf(LIVE_DEAL)}` },
];

/** Feeds accruals and cancels their deals, both through Kafka, and reports what the service made of each cancellation. */
export const cancellationDemo: Demo = async (stage) => {
  await feed(stage, [...CANCELLED_DEALS, LIVE_DEAL]);
  for (const deal of CANCELLED_DEALS) if (!(await resultOf(stage.context, deal))) await send(stage.context, deal);
  const rows = [];
  for (const deal of CANCELLED_DEALS) {
    const result = await awaitAnswer(stage, `deal ${dealIdOf(deal)}`, () => resultOf(stage.context, deal));
    rows.push({ dealId: dealIdOf(deal), situation: deal.situation, outcome: result });
  }

  await send(stage.context, REPEATED_DEAL);
  const repeat = await awaitAnswer(stage, 'a repeated message', () => loggedDuplicate(stage, REPEATED_DEAL));
  rows.push({ dealId: dealIdOf(REPEATED_DEAL), situation: 'Same message again', outcome: repeat });

  return { table: { title: 'Demo cancellations, sent through Kafka', rows }, suggestions: SUGGESTIONS };
};

/** Sends what the service lacks, and waits until it has that. The same records make an example of a file. */
async function feed(stage: Stage, deals: readonly DemoDeal[]): Promise<void> {
  const { db, publisher, topics } = stage.context;
  const lines = deals.map((deal) => `${JSON.stringify(importLineOf(deal))}\n`);
  await writeFile(join(stage.folder, 'demo-accruals.jsonl'), lines);

  const storedOf = async (deal: DemoDeal): Promise<object | undefined> => {
    const { commission, referral, voided } = await readDeal(db, dealIdOf(deal));
    return commission ?? referral ?? voided[0];
  };
  const lacking = [];
  for (const deal of deals) if ((deal.commission ?? deal.referral) && !(await storedOf(deal))) lacking.push(deal);
  if (lacking.length > 0)
    await publisher.publish(
      lacking.map((deal) => feedRecordOf(topics, { ...importLineOf(deal), dealId: dealIdOf(deal) })),
    );
  for (const deal of lacking) await awaitAnswer(stage, `the accruals of deal ${dealIdOf(deal)}`, () => storedOf(deal));
}

async function send(context: Context, deal: DemoDeal): Promise<void> {
  const event = { DealId: dealIdOf(deal), TenantId: DEMO_DEVELOPER, CancelledAt: new Date().toISOString() };
  await emitCancellation(context, { ...event, ...deal.fault }, messageIdOf(deal));
}

/** The outcomes of both branches, or the code of the dead letter. */
async function resultOf(context: Context, deal: DemoDeal): Promise<string | undefined> {
  const outcomes = await outcomesOf(context, { kind: 'message', id: messageIdOf(deal) });
  if (outcomes) return [outcomes.commission, outcomes.referral].join(', ');
  const [letter] = await deadLettersAfter(context.db, { aggregateId: dealIdOf(deal) }, 0, 1);
  return letter && `dead-lettered, ${letter.code}`;
}

/** A duplicate changes nothing, so only the log knows of it. */
async function loggedDuplicate({ service }: Stage, deal: DemoDeal): Promise<string | undefined> {
  const lines = (await readFile(service.logFile, 'utf8')).split('\n');
  const isLogged = lines.some((line) => line.includes(SKIPPED_DUPLICATE) && line.includes(messageIdOf(deal)));
  return isLogged ? SKIPPED_DUPLICATE : undefined;
}
