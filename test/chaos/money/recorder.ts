import { randomUUID } from 'node:crypto';
import { ACKNOWLEDGED, type MoneyRecord, type MoneyWrite, type Terms } from '../checker/money/record.js';
import type { Random } from '../random.js';
import type { Api, Reply, Request } from './api.js';

export interface Write extends Request {
  document: string;
  terms: Terms;
}

/** What a write made. */
export interface Made {
  id: string;
  document: string;
}

/** A write that the next ones rest on was refused. The checker reports that from the record. */
export class WronglyRefused extends Error {}

export type Recorder = ReturnType<typeof createRecorder>;

const CHANCE_OF_REPEAT = 0.2;

/** Makes writes, and records each with the answer that it must get and those that it got. */
export function createRecorder(api: Api, record: MoneyRecord, random: Random) {
  const ownWrites: MoneyWrite[] = [];

  function note({ document, terms }: Pick<Write, 'document' | 'terms'>, expected: string, replies: Reply<unknown>[]) {
    const idOf = (reply?: Reply<unknown>) => (reply?.result as { id?: string } | null | undefined)?.id;
    const first = replies.find(({ answer }) => answer === ACKNOWLEDGED);
    const answers = replies.map((reply) =>
      reply.answer === ACKNOWLEDGED && idOf(reply) !== idOf(first) ? 'acknowledged under another ID' : reply.answer,
    );
    const write = { document, terms, expected, answers, retried: replies.some(({ retried }) => retried) };
    for (const writes of [record.writes, ownWrites]) writes.push(write);
  }

  async function send<Result>(write: Write, expected: string, twice = random.chance(CHANCE_OF_REPEAT)) {
    const key = randomUUID();
    const replies = await Promise.all(Array.from({ length: twice ? 2 : 1 }, () => api.write<Result>(write, key)));
    note(write, expected, replies);
    return replies;
  }

  function madeBy<Result>({ document }: Write, replies: Reply<Result>[]): Result & { document: string } {
    const acknowledged = replies.find(({ answer }) => answer === ACKNOWLEDGED);
    if (!acknowledged) throw new WronglyRefused();
    return { ...acknowledged.result, document };
  }

  return {
    note,
    ownWrites,
    /** `twice` sends it twice at once under one key, as a client would that had not waited for its answer. */
    accepted: async <Result = { id: string }>(write: Write, twice?: boolean) =>
      madeBy(write, await send<Result>(write, ACKNOWLEDGED, twice)),
    refused: (write: Write, code: string) => send(write, `REWARDS_${code}`),
    /** For a write that races another: if it loses, it must be refused with the code. Gives what it made, if it wins. */
    async unlessBeaten<Result = { id: string }>(write: Write, code: string) {
      const reply = await api.write<Result>(write);
      const isBeaten = reply.answer === `REWARDS_${code}`;
      note(write, isBeaten ? reply.answer : ACKNOWLEDGED, [reply]);
      return isBeaten ? null : madeBy(write, [reply]);
    },
    /** Two people do the same at once. Either may win, and the other must be refused with the code. */
    async raced(write: Write, code: string): Promise<Made> {
      const replies = await Promise.all([api.write(write), api.write({ ...write, by: 'other-approver' })]);
      if (replies[0].answer !== ACKNOWLEDGED) replies.reverse();
      note(write, ACKNOWLEDGED, [replies[0]]);
      note(write, `REWARDS_${code}`, [replies[1]]);
      return madeBy(write, replies);
    },
  };
}
