import { REFUSAL_CODES, type RefusalCode, type RefusalKind } from '../domain/refusal-codes.js';
import { PROBLEM_TYPE, statusOf } from './problems.js';

type Unprefixed<Code> = Code extends `REWARDS_${infer Name}` ? Name : never;

/** A code without its prefix. One that has two kinds means the other one, unless it is written `invalid:NAME`. */
export type Refused = Unprefixed<RefusalCode> | `invalid:${Unprefixed<RefusalCode<'invalid'>>}`;

/** What routes refuse with for what they are, and so need not declare. */
export const SHARED_REFUSALS = {
  always: ['REQUEST_INVALID', 'RATE_LIMITED', 'NOT_PREPARED'],
  withToken: ['TOKEN_MISSING', 'TOKEN_INVALID', 'SIGN_IN_NOT_CONFIGURED', 'SIGN_IN_UNAVAILABLE'],
  withPermission: ['PERMISSION_MISSING'],
  forPlatform: ['PLATFORM_ONLY'],
  withBody: ['BODY_TOO_LARGE', 'BODY_NOT_JSON', 'BODY_STALLED'],
  withCookie: ['CROSS_SITE'],
  withSignature: ['SIGNATURE_INVALID'],
  exporting: ['BUSY'],
  writing: ['BUSY', 'DEAL_BUSY', 'LOST_RACE', 'DATABASE_READ_ONLY', 'OTHER_TIME_ZONE', 'RESTORE_UNFINISHED'],
  inTransaction: ['IDEMPOTENCY_KEY_REUSED', 'CHANGED_SINCE_PREVIEW'],
} as const satisfies Record<string, Refused[]>;

interface Documented {
  status: number;
  code: string;
  meaning: string;
}

const FAILURE: Documented = {
  status: 500,
  code: 'REWARDS_INTERNAL_ERROR',
  meaning: 'The service failed; its log has the cause, under the requestId',
};

const KINDS = Object.keys(REFUSAL_CODES) as RefusalKind[];

function documented(refused: Refused): Documented {
  const code = `REWARDS_${refused.replace('invalid:', '')}` as RefusalCode;
  const otherKind = KINDS.find((kind) => kind !== 'invalid' && code in REFUSAL_CODES[kind]);
  const kind = otherKind && !refused.startsWith('invalid:') ? otherKind : 'invalid';
  const meanings: Partial<Record<RefusalCode, string>> = REFUSAL_CODES[kind];
  return { status: statusOf(kind, code), code, meaning: meanings[code] ?? '' };
}

/** One OpenAPI response for each status, which names its codes and says what they mean. */
export function problemResponses(refusals: readonly Refused[]): Record<number, object> {
  const all = [...[...new Set(refusals)].sort().map(documented), FAILURE];
  const responseOf = (causes: Documented[]): object => {
    const code = { type: 'string', enum: causes.map((cause) => cause.code) };
    const codes = { type: 'object', required: ['code'], properties: { code } };
    return {
      description: causes.map(({ code, meaning }) => `- \`${code}\`: ${meaning}`).join('\n'),
      content: { [PROBLEM_TYPE]: { schema: { allOf: [{ $ref: '#/components/schemas/Problem' }, codes] } } },
    };
  };
  return Object.fromEntries(all.map(({ status }) => [status, responseOf(all.filter((one) => one.status === status))]));
}
