import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { written, type Written } from '../contracts/http.js';
import { yesOrNo } from '../contracts/primitives.js';
import { saying } from '../contracts/wording.js';
import type { AccessRule } from '../domain/access.js';
import { fieldText } from '../messages/fields.js';
import { actOnce, KEY_LIFETIME_HOURS, type RequestIdentity } from '../operations/idempotency.js';
import { previewIdOf, requireAsPreviewed } from '../operations/preview.js';
import { perform, type Performed, type Work } from '../operations/work.js';
import type { Queries } from '../store/database.js';
import { SHARED_REFUSALS } from './refusals.js';
import { guardedRoute, type Call, type Endpoint, type Route } from './route.js';

const query = z.object({
  dryRun: yesOrNo.default(false).describe('Says what would change'),
});

const writeQuery = query.extend({
  previewId: z
    .string()
    .max(100)
    .optional()
    .describe("A dry run's. The write is refused if it would now do anything else"),
});

const headers = z.looseObject({
  'idempotency-key': z
    .string()
    .regex(/^[\x20-\x7e]{1,200}$/, saying(fieldText.idempotencyKey()))
    .optional()
    .describe(`Makes a repeat within ${KEY_LIFETIME_HOURS} hours do nothing`),
});

type WriteCall<Params, Body> = Call<Params, typeof query, Body>;

interface Change<Params, Body, Response> extends Endpoint<Params>, AccessRule {
  body?: Body;
  response: Response;
}

interface Write<Params, Body, Response, Prepared> extends Change<Params, Body, Response> {
  /** `POST` unless given. */
  method?: 'PUT' | 'PATCH';
  /** Answers 201 in place of 200. */
  creates?: boolean;
  /** What of the result a person relies on when confirming, beyond the audit lines. It becomes part of `previewId`. */
  shown?: (result: z.input<Response>) => unknown;
  /** Runs before the transaction, for whatever must wait without holding a lock. `act` gets its result. */
  prepare?: (call: WriteCall<Params, Body>) => Promise<Prepared>;
  /** Returns the ID of what it made or changed, unless that is the path's `id`. */
  act: (
    work: Work,
    call: WriteCall<Params, Body> & { identity: RequestIdentity; prepared: Prepared | undefined },
  ) => Promise<string> | (z.output<Params> extends { id: string } ? Promise<void> : never);
  /** Reads that resource, in the same transaction. A repeated request runs only this. */
  render: (tx: Queries, id: string, call: WriteCall<Params, Body>) => Promise<z.input<Response>>;
  /** Adds to the result what is known only after the commit. */
  complete?: (
    result: z.input<Response>,
    changes: Performed<unknown>['changes'],
    call: WriteCall<Params, Body>,
  ) => Promise<z.input<Response>>;
}

/** A write that is one transaction, with a dry run and an idempotency key. */
export function writeRoute<Params extends z.ZodObject, Body extends z.ZodType, Response extends z.ZodType, Prepared>(
  route: Write<Params, Body, Response, Prepared>,
): Route {
  const answer = written(route.response);
  const response = { 200: answer, ...(route.creates && { 201: answer }) };
  const shared = [...SHARED_REFUSALS.writing, ...SHARED_REFUSALS.inTransaction];
  type Outcome = Performed<{ result: z.input<Response>; repeated: boolean }>;
  const idOf = ({ result: { result }, changes }: Outcome): string => previewIdOf(changes, route.shown?.(result));
  return guardedRoute<Params, typeof writeQuery, Body>(
    route,
    { method: route.method ?? 'POST', query: writeQuery, headers, body: route.body ?? z.object({}), response, shared },
    async (call, request, reply): Promise<Written<z.input<Response>>> => {
      const { dryRun, previewId } = call.query;
      const identity = identityOf(route.name, call, request);
      const beforeCommit = (outcome: Outcome): void => {
        if (!outcome.result.repeated) requireAsPreviewed(previewId, idOf(outcome));
      };
      const manner = { actor: call.actor, dryRun, subject: subjectOf(call), beforeCommit };
      const prepared = await route.prepare?.(call);
      const outcome = await perform<Outcome['result']>(call.context, manner, async (work) => {
        const act = async (): Promise<string> =>
          (await route.act(work, { ...call, identity, prepared })) ?? (call.params as { id: string }).id;
        const { resourceId, repeated } = await actOnce(work, identity, act);
        await work.storeAudit();
        return { result: await route.render(work.tx, resourceId, call), repeated };
      });
      if (route.creates && !dryRun) reply.code(201);
      const { result, repeated } = outcome.result;
      const { changes } = outcome;
      return {
        result: (await route.complete?.(result, changes, call)) ?? result,
        repeated,
        changes,
        dryRun,
        ...(dryRun && { previewId: idOf(outcome) }),
      };
    },
  );
}

/** What the path names or, for something new, whose it is. */
function subjectOf({ params, body }: { params: unknown; body: unknown }): string | undefined {
  const { id, dealId, payerId } = { ...(body as object), ...(params as object) } as Partial<Record<string, string>>;
  return dealId ?? id ?? payerId;
}

/** Taken after parsing, so that the order of fields and the spelling of a GUID do not make another request. */
function identityOf(
  name: string,
  { params, body }: { params: unknown; body: unknown },
  { headers }: FastifyRequest,
): RequestIdentity {
  const request = JSON.stringify([name, params, body], (_key, value: unknown) =>
    typeof value === 'bigint' ? value.toString() : value,
  );
  return { key: headers['idempotency-key']?.toString(), request };
}

interface Action<Params, Body, Response> extends Change<Params, Body, Response> {
  /** It passes `identity` to `actOnce`. */
  takesKey?: boolean;
  /** Its dry run answers a `previewId`, and it passes the one that it is given to `requireAsPreviewed`. */
  takesPreviewId?: boolean;
  run: (call: ActionCall<Params, Body>) => Promise<z.input<Response>>;
}

type ActionCall<Params, Body> = WriteCall<Params, Body> & z.output<typeof writeQuery> & { identity: RequestIdentity };

/** A POST that is not one transaction. `run` must be safe to repeat, and must honour `dryRun`. */
export function actionRoute<Params extends z.ZodObject, Body extends z.ZodType, Response extends z.ZodType>(
  route: Action<Params, Body, Response>,
): Route {
  return answeringActionRoute(route, route.run);
}

/** The same, for an action that sends its own answer. */
export function answeringActionRoute<Params extends z.ZodObject, Body extends z.ZodType>(
  route: Omit<Action<Params, Body, z.ZodType>, 'run'>,
  answer: (call: ActionCall<Params, Body>, request: FastifyRequest, reply: FastifyReply) => Promise<unknown>,
): Route {
  return guardedRoute<Params, typeof writeQuery, Body>(
    route,
    {
      method: 'POST',
      query: route.takesPreviewId ? writeQuery : query,
      ...(route.takesKey && { headers }),
      body: route.body ?? z.object({}),
      response: { 200: route.response },
      shared: [...SHARED_REFUSALS.writing, ...(route.takesPreviewId ? (['CHANGED_SINCE_PREVIEW'] as const) : [])],
    },
    (call, request, reply) =>
      answer({ ...call, ...call.query, identity: identityOf(route.name, call, request) }, request, reply),
  );
}
