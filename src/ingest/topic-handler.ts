import type { Previewed } from '../contracts/cancellation/workflow.js';
import type { Envelope, Position, RawRecord } from '../contracts/envelope.js';
import type { Permission } from '../domain/access.js';
import type { Branch } from '../domain/accrual/accrual.js';
import type { Actor } from '../domain/audit.js';
import type { Money } from '../domain/money.js';
import type { ConsumerMetrics } from '../telemetry/ingest.js';

/** Why a record goes to the dead-letter topic. The reason names the field and the cause, and quotes no content. */
export interface Rejection {
  code: string;
  reason: string;
  aggregateId?: string | undefined;
}

export interface MessageIdentity {
  messageId: string;
  /** Messages of one aggregate are handled in order; different aggregates concurrently. */
  aggregateId: string;
}

export interface Message<Body = unknown> extends MessageIdentity {
  body: Body;
  /** In `handle`, its `traceparent` is that of the receive span. */
  envelope: Envelope;
  position: Position;
  /** The record's timestamp, in milliseconds since the epoch. */
  timestamp: number;
  /** Who changed its content while redriving its dead letter. */
  editor?: Actor;
  /** What its redriver confirmed. The transaction that handles it writes nothing if it finds anything else. */
  previewed?: Previewed;
}

export type Decoded<Body> =
  | { aggregateId: string; body: Body }
  | { rejection: Rejection }
  /** Not meant for this consumer: logged under this outcome name, counted and acknowledged. */
  | { skipped: string; logFields?: Record<string, string | undefined> };

export type LookedUp<Hint> = { duplicate: true } | { rejection: Rejection } | { hint: Hint };

/** `outcomes` are names such as `accrual-cancelled`; the loop itself logs none but `skipped-duplicate`. */
export type Handled = { outcomes: string[] } | { rejection: Rejection };

/** For a handler that finds a duplicate only while it writes. */
export const SKIPPED_DUPLICATE = 'skipped-duplicate';

export interface PartitionProgress {
  partition: number;
  /** Everything before this offset has been handled or dead-lettered. */
  position: bigint;
  /** The offset after the last record that a reader may see. */
  end: bigint;
  /** Nothing waits. True of a quiet topic, and of one that ends in transaction markers. */
  caughtUp: boolean;
  /** All that was written before this time is handled. It advances under steady traffic too. Null until first known. */
  completeAsOf: Date | null;
  lagSeconds: number;
}

/**
 * What the one consumer loop, redrive and replay need to know about a topic.
 * Only a `Rejection` dead-letters a record. Whatever is thrown counts as an outage, and is retried without end.
 */
export interface TopicHandler<Body = unknown, Hint = unknown> {
  /** As operators type it: `deals`. */
  name: string;
  topic: string;
  deadLetterTopic: string;
  group: string;
  /** The variable that sets `group`, named when the group turns out to be someone else's. */
  groupSetting: string;
  /** Its watermarks are stored under this ID. */
  lineageId: string;
  /** What logs call the aggregate's ID: `DealId`. */
  aggregateField: string;
  /** The code for a value that cannot be read at all. */
  invalidCode: string;
  /** Top-level fields that may be shown to operators. All others are masked. */
  publicFields: readonly string[];
  /** Masked fields that a message needs, so that a person is offered them where they are missing. */
  neededPrivateFields?: readonly string[];
  /** What a person also needs, to change a record in a redrive. */
  editPermission?: Permission;
  /** Messages in flight, in place of the setting, for a handler that takes them in batches. */
  concurrency?: number;
  /** What it does depends on what has been paid here, so after a restore it waits until that is entered again. */
  reliesOnPayouts?: boolean;
  metrics: ConsumerMetrics;

  /** Pure. Private fields must not get into the body. */
  decode(record: RawRecord, envelope: Envelope): Decoded<Body>;
  /** One answer for each message, in order, from as few queries as may be. Writes nothing. */
  lookUp(messages: readonly MessageIdentity[]): Promise<LookedUp<Hint>[]>;
  /** The signal fires when the wait is over or the partition is lost; the message then comes again. */
  handle(message: Message<Body>, hint: Hint, signal: AbortSignal): Promise<Handled>;
  /**
   * Like `handle`, when the aggregate's `next` messages wait already. It goes on to as many of those as it likes, in
   * order. The first answer is for `message`; the messages that get none have their own turn.
   */
  handleTogether?(
    message: Message<Body>,
    next: readonly Message<Body>[],
    hint: Hint,
    signal: AbortSignal,
  ): Promise<[Handled, ...Handled[]]>;
  /** What `handle` would answer now. Writes nothing. */
  preview(message: Message<Body>): Promise<Handled>;

  /** For a handler with no inbox, whose `lookUp` finds no duplicates: whether each message has nothing left to do. */
  areApplied?(messages: readonly Message<Body>[]): Promise<boolean[]>;

  /** More fields for the log lines that say what became of a message. */
  logFields?(body: Body): Record<string, string | undefined>;
  /** The same for a record that `decode` rejected, as far as it can be read. */
  logFieldsOfInvalid?(record: RawRecord): Record<string, string | undefined>;
  /** Facts that help an operator to understand a dead letter, such as both company IDs of a mismatch. */
  explain?(message: Message<Body>): Promise<Record<string, string | null>>;
  /** The accruals that a message bears on, to be named to whoever redrives it. */
  accrualsOf?(message: Message<Body>): Promise<(Money & { branch: Branch; id: string; version: number })[]>;
  /** Whether the message repeats a cancellation that a waiver has answered, and so leaves its deal payable. */
  isWaivedRepeat?(message: Message<Body>): Promise<boolean>;
  /** Refuses a redrive whose changes to the value or the MessageId are not a person's to make. */
  requireCorrectable?(original: RawRecord | undefined, corrected: RawRecord): Promise<void>;
  /** Who sent a rejected record, when it says that it happened, and whether it gives a version, as far as it can be read. */
  originOf?(record: RawRecord): { senderId: string | null; occurredAt: Date | null } | { isUnversioned: boolean };
  /**
   * The aggregate that a record puts in doubt, though `decode` skipped or rejected it. Undefined if it is harmless. Null if
   * it may be about any, and it is then never skipped.
   */
  doubtedBy?(record: RawRecord): Promise<string | null | undefined>;
  /** Called for a record that `decode` skipped, each time that it is read. */
  onSkipped?(record: RawRecord, logFields: object): void | Promise<void>;
  /** Runs in the aggregate's order, before the dead letter is written: again on a retry, but never on a replay. */
  onDeadLetter?(rejection: Rejection, record: RawRecord): Promise<void>;
  /** Called every few seconds with this process's partitions, but only while the broker answers. */
  onProgress?(partitions: PartitionProgress[]): Promise<void>;
}

export interface ConsumerSettings {
  /** Messages in flight, over all partitions of one consumer. */
  concurrency: number;
  backoff: { minMs: number; maxMs: number };
  /** How long one attempt at a message may take before its partition pauses. */
  waitMs: number;
  progressEveryMs: number;
  sessionTimeoutMs: number;
}
