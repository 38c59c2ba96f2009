// The checker shares no code with the service: it reads PostgreSQL with its own SQL and Kafka with kcat, and knows
// topics, statuses and outcomes only by their published names.
import { execa } from 'execa';
import pg from 'pg';

export interface Installation {
  databaseUrl: string;
  kafkaBrokers: string;
  temporalAddress: string;
  topicPrefix: string;
  group: string;
  kcat: string;
}

export const INPUT_TOPIC = 'pin.crm.deal-cancelled.v1';
const DLQ_TOPIC = 'pin.rewards.crm-deals-dlq.v1';
const EVENT_TOPICS = ['pin.rewards.commission-accrual-status-changed.v1', 'pin.rewards.referral-accruals.v1'];

export type Branch = 'commission' | 'referral';

type AccrualShare = { accrualId: string; partyId: string; kopecks: number };

export interface Evidence {
  /** `position` is "partition:offset" in the input topic. */
  inputs: { position: string; messageId: string }[];
  deadLetters: { position: string; code: string }[];
  /** In the order of each partition. */
  events: {
    messageId: string;
    topicOf: Branch;
    key: string;
    accrualId: string;
    version: number;
    from: string;
    to: string;
  }[];
  inbox: { triggerId: string; dealId: string; commission: string | null; referral: string | null }[];
  accruals: { id: string; dealId: string; branch: Branch; status: string; version: number; taken: boolean }[];
  transitions: { accrualId: string; from: string; to: string }[];
  tasks: { dealId: string; branch: Branch; status: string; reason: string; resolution?: string | null }[];
  /** The deals that the service takes to be cancelled. */
  holds: { dealId: string }[];
  /** The open ones. */
  conflicts: { accrualId: string }[];
  /** What the service has as paid to each recipient, and what it has raised as a debt. */
  paidOut: AccrualShare[];
  debts: AccrualShare[];
}

const ACCRUALS = `
  SELECT a.id, a.deal_id AS "dealId", 'commission' AS branch, a.status::text, a.version,
         EXISTS (SELECT FROM distribution_line l WHERE l.accrual_id = a.id AND l.payout_order_item_id IS NOT NULL)
      OR EXISTS (SELECT FROM receipt r WHERE r.id = a.receipt_id AND r.status <> 'Cancelled') AS taken
    FROM commission_accrual a
  UNION ALL
  SELECT id, deal_id, 'referral', status::text, version, payout_order_item_id IS NOT NULL FROM referral_accrual`;

const INBOX = `
  SELECT trigger_id AS "triggerId", deal_id AS "dealId", commission_outcome AS commission, referral_outcome AS referral
    FROM inbox`;

const TRANSITIONS = `
  SELECT entity_id AS "accrualId", before AS from, after AS to FROM audit_log
   WHERE entity_type IN ('commission', 'referral') AND field = 'status' AND action <> 'accrual-imported' ORDER BY id`;

const TASKS = `SELECT deal_id AS "dealId", branch::text, status::text, reason, resolution::text FROM compensation_task`;

const HOLDS = `SELECT DISTINCT deal_id AS "dealId" FROM cancellation_marker`;

const CONFLICTS = `SELECT accrual_id AS "accrualId" FROM conflict WHERE status = 'Open'`;

const PAID_OUT = `
  SELECT accrual_id AS "accrualId", recipient_id AS "partyId", amount_minor::float8 AS kopecks FROM distribution_line WHERE paid
  UNION ALL SELECT id, partner_id, amount_minor FROM referral_accrual WHERE status = 'Paid'`;

const DEBTS = `SELECT accrual_id AS "accrualId", recipient_id AS "partyId", owed_minor::float8 AS kopecks FROM debt`;

/** Call it once nothing is changing any more. */
export async function gatherEvidence(installation: Installation): Promise<Evidence> {
  const published = await Promise.all(EVENT_TOPICS.map((topic) => readTopic(installation, topic)));
  return {
    inputs: (await readTopic(installation, INPUT_TOPIC)).map(({ position, headers }) => ({
      position,
      messageId: headers.MessageId!,
    })),
    deadLetters: (await readTopic(installation, DLQ_TOPIC)).map(({ headers }) => ({
      position: `${headers['x-original-partition']}:${headers['x-original-offset']}`,
      code: headers['x-dlq-error-code']!,
    })),
    events: published.flat().map(({ topic, key, headers, payload }) => {
      const { AccrualId, Version, FromStatus, ToStatus } = JSON.parse(payload);
      return {
        messageId: headers.MessageId!,
        topicOf: topic === EVENT_TOPICS[0] ? 'commission' : 'referral',
        key,
        accrualId: AccrualId,
        version: Version,
        from: FromStatus,
        to: ToStatus,
      };
    }),
    inbox: await query(installation, INBOX),
    accruals: await query(installation, ACCRUALS),
    transitions: await query(installation, TRANSITIONS),
    tasks: await query(installation, TASKS),
    holds: await query(installation, HOLDS),
    conflicts: await query(installation, CONFLICTS),
    paidOut: await query(installation, PAID_OUT),
    debts: await query(installation, DEBTS),
  };
}

export async function query<Row>({ databaseUrl }: Installation, sql: string): Promise<Row[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

export async function readTopic({ kcat, kafkaBrokers, topicPrefix }: Installation, topic: string) {
  const wholeTopicAsJson = ['-C', '-t', topicPrefix + topic, '-o', 'beginning', '-e', '-q', '-J'];
  const { stdout } = await execa(kcat, ['-b', kafkaBrokers, ...wholeTopicAsJson], { lines: true, timeout: 120_000 });
  return stdout.map((line) => {
    const record: { partition: number; offset: number; key: string; payload: string; headers?: string[] } =
      JSON.parse(line);
    // kcat lists names and values alternately.
    const flat = record.headers ?? [];
    const headers: Record<string, string | undefined> = {};
    for (let index = 0; index < flat.length; index += 2) headers[flat[index]!] = flat[index + 1];
    return { ...record, topic, headers, position: `${record.partition}:${record.offset}` };
  });
}
