import { readerOf } from '../../api/reader.js';
import type { Route } from '../../api/route.js';
import { log } from '../../telemetry/log.js';
import { noteCaller } from '../operations/mail/staff.js';

const REMEMBERED_MS = 60_000;

/** Learns who is staff from their requests. A process stores a caller once a minute, and at once if their token changes. */
export const noteCallers: Route = (api, { db }) => {
  const noted = new Map<string, string>();
  let forgetAt = 0;
  api.addHook('preHandler', async (request) => {
    const { caller } = request;
    if (caller instanceof Error) return;
    if (Date.now() > forgetAt) {
      noted.clear();
      forgetAt = Date.now() + REMEMBERED_MS;
    }
    const language = readerOf(request)?.language;
    const facts = JSON.stringify([caller, language]);
    if (noted.get(caller.id) === facts) return;
    noted.set(caller.id, facts);
    await noteCaller(db, caller, language).catch((err: unknown) => log.warn({ err }, 'caller-not-noted'));
  });
};
