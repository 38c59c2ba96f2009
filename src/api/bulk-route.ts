import type { z } from 'zod';
import { bulkReport, type BulkItems } from '../contracts/compensation/bulk.js';
import type { AccessRule } from '../domain/access.js';
import { actOnEach, type BulkAction } from '../operations/compensation/bulk.js';
import type { Work } from '../operations/work.js';
import type { Queries } from '../store/database.js';
import type { Endpoint, Route } from './route.js';
import { actionRoute } from './write-route.js';

interface Bulk<Body> extends Pick<Endpoint<never>, 'name' | 'summary' | 'path'>, AccessRule, Omit<BulkAction, 'act'> {
  body: Body;
  /** Without it, the body's `items`. */
  choose?: (db: Queries, body: z.output<Body>, dryRun: boolean) => Promise<BulkItems>;
  act: (work: Work, id: string, body: z.output<Body>) => Promise<string>;
}

/** It refuses nothing for an item's sake: each item's refusal is in the answer. */
export function bulkRoute<Body extends z.ZodObject>({ choose, identify, act, render, ...route }: Bulk<Body>): Route {
  return actionRoute({
    ...route,
    takesKey: true,
    response: bulkReport,
    run: async ({ context, body, actor, dryRun, identity }) =>
      actOnEach(
        context,
        { actor, dryRun, identity },
        (await choose?.(context.db, body, dryRun)) ?? (body.items as BulkItems),
        {
          identify,
          act: (work, id) => act(work, id, body),
          render,
        },
      ),
  });
}
