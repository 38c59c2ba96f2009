import type { z } from 'zod';
import { bulkReport, type BulkItems } from '../contracts/compensation/bulk.js';
import type { AccessRule } from '../domain/access.js';
import { word } from '../language/phrase.js';
import { requestText } from '../messages/requests.js';
import { actOnEach, type BulkAction } from '../operations/compensation/bulk.js';
import type { Work } from '../operations/work.js';
import type { Queries } from '../store/database.js';
import { answerWithProgress } from './progress.js';
import type { Endpoint, Route } from './route.js';
import { answeringActionRoute } from './write-route.js';

interface Bulk<Body>
  extends Pick<Endpoint<never>, 'name' | 'summary' | 'path' | 'command'>, AccessRule, Omit<BulkAction, 'act'> {
  body: Body;
  /** Without it, the body's `items`. */
  choose?: (db: Queries, body: z.output<Body>, dryRun: boolean) => Promise<BulkItems>;
  act: (work: Work, id: string, body: z.output<Body>) => Promise<string>;
}

/** It refuses nothing for an item's sake: each item's refusal is in the answer. */
export function bulkRoute<Body extends z.ZodObject>({ choose, identify, act, render, ...route }: Bulk<Body>): Route {
  return answeringActionRoute(
    { ...route, takesKey: true, response: bulkReport },
    async ({ context, reader, body, actor, dryRun, identity }, request, reply) => {
      const items = (await choose?.(context.db, body, dryRun)) ?? (body.items as BulkItems);
      const action: BulkAction = { identify, act: (work, id) => act(work, id, body), render };
      const phase = word(reader, requestText.goingThrough({ count: items.length }));
      return answerWithProgress(request, reply, phase, (progress, signal) =>
        actOnEach(context, { actor, dryRun, identity, signal }, items, action, (done) => progress(phase, done)),
      );
    },
  );
}
