import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import type { Topics } from '../../src/contracts/topics.js';
import type { Context } from '../../src/operations/context.js';
import { causeOtherEvents, everyRecord, LIVE_TOPICS, sendOtherMessages } from './other-events.js';
import { declaredIn, DOCUMENT, fieldsIn, judge, messageOf, type Schema } from './validator.js';

const { schemas, messages } = DOCUMENT.components;
const INBOUND = Object.values<{ action: string; channel: { $ref: string } }>(DOCUMENT.operations)
  .filter(({ action }) => action === 'receive')
  .map(({ channel }) => channel.$ref.split('/')[2] as keyof Topics);

/** Holds all that a running demo's topics have to the contracts, after adding the events that the demo lacks. */
export async function checkEventsOfDemo(context: Context, folder: string) {
  await causeOtherEvents(context, async (text) => {
    await writeFile(join(folder, 'accruals.jsonl'), text);
    return join(folder, 'accruals.jsonl');
  });
  await sendOtherMessages(context, INBOUND);
  const records = await everyRecord(context);

  // The contracts and the service must agree on which messages are malformed.
  const rejected = records
    .filter(({ headers }) => headers['x-dlq-error-code']?.endsWith('_INVALID'))
    .map(({ headers }) =>
      ['x-source-topic', 'x-original-partition', 'x-original-offset'].map((h) => headers[h]).join(),
    );
  for (const record of records.filter(({ position }) => rejected.includes(position)))
    expect([record.position, judge(record).messages]).toEqual([record.position, []]);
  const accepted = records
    .filter(({ position }) => !rejected.includes(position))
    .map((record) => ({ ...record, message: messageOf(record) }));

  expect(new Set(accepted.map(({ topic }) => topic))).toEqual(new Set(LIVE_TOPICS));
  expect(new Set(accepted.map(({ message }) => message))).toEqual(new Set(Object.keys(messages)));

  // A schema allows further fields, so this is what finds one that it lacks, or one that no event has had.
  const events = accepted
    .filter(({ message }) => schemas[message].type === 'object')
    .map(({ message, value }) => ({ message, value: JSON.parse(value!) }));
  const seen = events.flatMap(({ message, value }) => fieldsIn(value, `${message}.`));
  const declared = Object.entries<Schema>(schemas).flatMap(([name, schema]) => declaredIn(schema, `${name}.`));
  // Nothing is due of a closed debt, and a paper is about no one deal.
  const alwaysNull = ['DebtClosed.Debt.DueOn', 'PaperIssued.DealId', 'PaperSent.DealId', 'PaperWithdrawn.DealId'];
  const fillable = declared.map(([path]) => path).filter((path) => !alwaysNull.includes(path));
  expect([...new Set(seen)].sort()).toEqual(fillable.sort());
  for (const { topic, message, headers } of accepted)
    if (!INBOUND.includes(topic as keyof Topics) && message !== 'DeadLetter')
      expect(Object.keys(messages[message].headers.properties)).toEqual(expect.arrayContaining(Object.keys(headers)));

  if (process.env.REWARDS_TEST_EVENTS) await writeFile(process.env.REWARDS_TEST_EVENTS, JSON.stringify(events));
}
