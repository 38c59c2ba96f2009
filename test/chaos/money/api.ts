import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ACKNOWLEDGED } from '../checker/money/record.js';

export const USERS = ['proposer', 'approver', 'other-approver'] as const;
export type User = (typeof USERS)[number];

export interface Request {
  path: string;
  body?: object;
  /** `POST` unless given. */
  method?: string;
  /** The proposer unless given. */
  by?: User;
}

export interface Reply<Result> {
  /** `ACKNOWLEDGED`, or the code of the refusal. */
  answer: string;
  result: Result;
  retried: boolean;
}

export type Api = ReturnType<typeof createApi>;

/** These say nothing of the write itself, and end by themselves or with the fault that caused them. */
export const TRY_AGAIN = [
  'REWARDS_RATE_LIMITED',
  'REWARDS_LOST_RACE',
  'REWARDS_COMPANY_REPLICA_STALE',
  'REWARDS_RESTORE_UNFINISHED',
];

/** A client of the processes at `urls`, which it takes in turn, as a load balancer would. */
export function createApi(urls: () => string[], tokens: Record<User, string>, patienceMs: number) {
  const stopping = new AbortController();
  let turn = 0;

  // It never gives up on a request that is open: one that lingered could take effect after its repeat was refused.
  async function send({ path, body, method = 'POST', by = 'proposer' }: Request, key?: string) {
    const running = urls();
    if (running.length === 0) throw new Error('No process is running');
    const response = await fetch(`${running[turn++ % running.length]}/v1${path}`, {
      method,
      headers: {
        authorization: `Bearer ${tokens[by]}`,
        ...(key && { 'idempotency-key': key, 'content-type': 'application/json' }),
      },
      body: key && JSON.stringify(body ?? {}),
    });
    const json = JSON.parse(await response.text());
    if (response.status >= 500 || TRY_AGAIN.includes(json.code)) throw new Error(json.code);
    return { ok: response.ok, json };
  }

  async function persist<T>(what: string, attempt: (isRetry: boolean) => Promise<T>): Promise<T> {
    const deadline = Date.now() + patienceMs;
    for (let failures = 0; ; failures++) {
      try {
        return await attempt(failures > 0);
      } catch (error) {
        if (Date.now() > deadline) throw new Error(`${what} came to no end: ${String(error)}`, { cause: error });
        stopping.signal.throwIfAborted();
        await sleep(Math.min(100 * 2 ** failures, 1000));
      }
    }
  }

  return {
    /** Repeats the request under its key, through any outage, until it is acknowledged or refused. */
    write: <Result = { id: string }>(request: Request, key: string = randomUUID()): Promise<Reply<Result>> =>
      persist(`The write to ${request.path}`, async (retried) => {
        const { ok, json } = await send(request, key);
        return { answer: ok ? ACKNOWLEDGED : json.code, result: json.result, retried };
      }),

    /** Reads until `pick` finds something in the answer. */
    waitFor: <Body, Found>(path: string, pick: (body: Body) => Found | false | undefined): Promise<Found> =>
      persist(`The wait for ${path}`, async () => {
        const { ok, json } = await send({ path, method: 'GET' });
        const found = ok && pick(json);
        if (!found) throw new Error(JSON.stringify(json));
        return found;
      }),

    /** From now on, whatever fails is not tried again. */
    stop: () => stopping.abort(),
  };
}
