import pg, { type QueryResult } from 'pg';

/**
 * V8 puts the callbacks that `pg` gives a query among its old objects, and they reach the rows. So every row read would
 * last until a collection of the whole heap, which an export would need several times a second. This takes the rows from them.
 */
export class Connection extends pg.Client {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It stands for each of `pg`'s overloads.
  override query<Answer>(...args: unknown[]): Answer {
    const answer = super.query(...(args as [string])) as unknown;
    // Only a query without a callback of its own gives a promise.
    return (answer instanceof Promise ? answer.then(detached) : answer) as Answer;
  }
}

/** Several statements in one query have a result each. */
function detached(result: QueryResult | QueryResult[]): unknown {
  if (Array.isArray(result)) return result.map(detached);
  const copy = { ...result };
  result.rows = [];
  return copy;
}
