import { createHash, createHmac } from 'node:crypto';
import { Refusal } from '../domain/refusal.js';
import { requestText } from '../messages/requests.js';
import { deleteIdempotencyKeys, lockIdempotencyKey, saveIdempotencyKey } from '../store/idempotency.js';
import type { Context } from './context.js';
import type { Work } from './work.js';

export const KEY_LIFETIME_HOURS = 72;

/** An Idempotency-Key, if one was given, with the request that it came with. */
export interface RequestIdentity {
  key: string | undefined;
  request: string;
}

/** Runs `act`, which returns its resource's ID, unless this actor's `key` has been served already. */
export async function actOnce(
  { tx, actor, now }: Work,
  { key, request }: RequestIdentity,
  act: () => Promise<string>,
): Promise<{ resourceId: string; repeated: boolean }> {
  if (key === undefined) return { resourceId: await act(), repeated: false };

  const keyHash = createHash('sha256')
    .update(JSON.stringify([actor.id, actor.companyId, key]))
    .digest('hex');
  // Keyed by what is not stored, so that a payer's details cannot be guessed back out of the hash.
  const requestHash = createHmac('sha256', key).update(request).digest('hex');

  const served = await lockIdempotencyKey(tx, keyHash);
  if (served?.requestHash === requestHash) return { resourceId: served.resourceId, repeated: true };
  if (served) throw new Refusal('conflict', 'REWARDS_IDEMPOTENCY_KEY_REUSED', requestText.keyReused());

  const resourceId = await act();
  await saveIdempotencyKey(tx, { keyHash, requestHash, resourceId, createdAt: now });
  return { resourceId, repeated: false };
}

export function forgetOldKeys({ db }: Context, now: Date): Promise<void> {
  return deleteIdempotencyKeys(db, new Date(now.getTime() - KEY_LIFETIME_HOURS * 3_600_000));
}
