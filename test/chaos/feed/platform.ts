// Plays the platform, the CRM and finance on one fed deal.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { payeesOf } from '../checker/feed.js';
import { kopecksOf } from '../checker/money/record.js';
import type { Recorder } from '../money/recorder.js';
import * as request from '../money/requests.js';
import type { Surroundings } from '../money/steps.js';
import type { FedDeal, FeedRecord } from './plan.js';

type Scene = Pick<Surroundings, 'api' | 'publish'> & Recorder;
type Stored = { status: string; version: number; lines?: { paid: boolean }[] } | null;
type Story = { cancellations: object[]; tasks: { status: string }[]; commission: Stored; referral: Stored };

const BRANCHES = ['commission', 'referral'] as const;

export async function playFedDeal(scene: Scene, deal: FedDeal): Promise<void> {
  const { dealId, records, messages, cancelledAfter, correctedAfter, inTurn, repeated } = deal;
  const until = (isSo: (story: Story) => boolean) => scene.api.waitFor(`/deals/${dealId}`, isSo);
  async function feed(some: FeedRecord[]): Promise<void> {
    for (const record of some)
      await scene.publish('accrualFeed', dealId, JSON.stringify(record), { MessageId: randomUUID() });
  }
  async function cancel(): Promise<void> {
    for (const { value, messageId } of messages)
      await scene.publish('dealCancelled', dealId, value, { MessageId: messageId });
  }

  await sleep(deal.delayMs);
  await feed(records.slice(0, cancelledAfter));
  const meanwhile = records.slice(cancelledAfter, correctedAfter ?? records.length);
  if (inTurn && messages.length > 0) {
    const last = records[cancelledAfter - 1];
    await until((story) => BRANCHES.every((branch) => (story[branch]?.version ?? 0) >= (last?.[branch]?.version ?? 0)));
    await cancel();
    await until(({ cancellations }) => cancellations.length > 0);
    await feed(meanwhile);
  } else await Promise.all([cancel(), feed(meanwhile)]);

  if (correctedAfter !== null) {
    const record = records[correctedAfter - 1]!;
    await until((story) => story.tasks.some(({ status }) => status === 'Open') && showsMoneyOf(record, story));
    await correct(scene, record);
    await feed(records.slice(correctedAfter));
  }
  if (repeated !== null) await feed([records[repeated]!]);
}

function showsMoneyOf(record: FeedRecord, story: Story): boolean {
  const moneyOf = (accrual: Omit<NonNullable<Stored>, 'version'> | null) =>
    [accrual?.status, accrual?.lines?.filter(({ paid }) => paid).length].join();
  return BRANCHES.every((branch) => moneyOf(story[branch]) === moneyOf(record[branch]));
}

async function correct({ accepted }: Scene, { dealId, commission, referral }: FeedRecord): Promise<void> {
  const accrual = (commission ?? referral)!;
  const [kopecks, payees] = [kopecksOf(accrual.amount), payeesOf(accrual)];
  const terms = {
    ...{ id: accrual.id, dealId, kopecks, developerId: commission?.developerCompanyId ?? null },
    paid: payees.filter(({ paid }) => paid),
    unpaid: payees.filter(({ paid }) => !paid),
  };
  await accepted(request.approval(await accepted(request.correction(terms, kopecks))));
}
