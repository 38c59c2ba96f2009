import type { FastifyReply, FastifyRequest } from 'fastify';
import { STATUS_CODES } from 'node:http';
import type { Problem } from '../contracts/http.js';
import type { RefusalCode, RefusalKind } from '../domain/refusal-codes.js';
import type { Refusal } from '../domain/refusal.js';
import { valuesOf, word, type Phrase } from '../language/phrase.js';
import { requestText } from '../messages/requests.js';
import { isUnstorableInput, refusalIn } from '../store/database.js';
import { log } from '../telemetry/log.js';
import { MAX_BODY_BYTES } from './input.js';
import { readerOf } from './reader.js';

export const PROBLEM_TYPE = 'application/problem+json';

const RETRY_AFTER_SECONDS = 5;

type Cause = Pick<Problem, 'status' | 'code'> & Pick<Refusal, 'phrase' | 'ids' | 'fields'>;

const STATUS_OF_KIND: Record<RefusalKind, number> = { invalid: 400, forbidden: 403, 'not-found': 404, conflict: 409 };

/** Refusals for which HTTP has a more exact status than their kind's. */
const STATUS_OF_CODE: Partial<Record<RefusalCode, number>> = {
  REWARDS_TOKEN_MISSING: 401,
  REWARDS_TOKEN_INVALID: 401,
  REWARDS_SIGNATURE_INVALID: 401,
  REWARDS_SIGN_IN_NOT_CONFIGURED: 401,
  REWARDS_BODY_STALLED: 408,
  REWARDS_BODY_TOO_LARGE: 413,
  REWARDS_BODY_NOT_JSON: 415,
  REWARDS_RATE_LIMITED: 429,
  REWARDS_SIGN_IN_UNAVAILABLE: 503,
  REWARDS_BUSY: 503,
  REWARDS_DEAL_BUSY: 503,
  REWARDS_DATABASE_READ_ONLY: 503,
  REWARDS_NOT_PREPARED: 503,
  REWARDS_OTHER_TIME_ZONE: 503,
};

/** What the framework refuses before a route sees it. Its own messages quote the request. */
const TURNED_AWAY: Partial<Record<number, { code: RefusalCode; phrase: Phrase }>> = {
  413: { code: 'REWARDS_BODY_TOO_LARGE', phrase: requestText.bodyTooLarge({ bytes: MAX_BODY_BYTES }) },
  415: { code: 'REWARDS_BODY_NOT_JSON', phrase: requestText.notJsonType() },
};

export function statusOf(kind: RefusalKind, code: RefusalCode): number {
  return STATUS_OF_CODE[code] ?? STATUS_OF_KIND[kind];
}

/** The one place where an error becomes an HTTP answer. Only a refusal's own words are passed on. */
export function problemOf(error: unknown, request: FastifyRequest): Problem {
  const { status, code, phrase, ids, fields } = causeOf(error);
  if (status >= 500) log.error({ err: error, RequestId: request.id }, 'request-failed');
  const reader = readerOf(request);
  return {
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail: word(reader, phrase),
    values: valuesOf(phrase),
    fields: fields?.map(({ field, fault }) => ({ field, detail: word(reader, fault) })),
    ids,
    requestId: request.id,
  };
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemOf(error, request);
  if (problem.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

function causeOf(error: unknown): Cause {
  const refusal = refusalIn(error);
  if (refusal) {
    const { kind, code, phrase, ids, fields } = refusal;
    return { status: statusOf(kind, code), code, phrase, ids, fields };
  }
  if (isUnstorableInput(error))
    return { status: 400, code: 'REWARDS_REQUEST_INVALID', phrase: requestText.unstorable() };
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status >= 400 && status < 500)
    return { status, code: 'REWARDS_REQUEST_INVALID', phrase: requestText.malformed(), ...TURNED_AWAY[status] };
  return { status: 500, code: 'REWARDS_INTERNAL_ERROR', phrase: requestText.failed() };
}
