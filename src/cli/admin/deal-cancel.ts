import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { withContext } from '../../app/context.js';
import { localEnvironment } from '../../app/settings/environment.js';
import { partyId } from '../../contracts/party/reference.js';
import { guid } from '../../contracts/primitives.js';
import { emitCancellation } from '../../operations/cancellation/emit.js';
import { outcomesOf } from '../../operations/cancellation/look-up.js';
import { previewCancellation } from '../../operations/cancellation/preview.js';
import type { Context } from '../../operations/context.js';
import { partyReader } from '../../operations/party/by-inn.js';
import { deadLettersAfter } from '../../store/recovery.js';
import { Failure, WRONG_USAGE } from '../client/failure.js';
import { withNames } from '../client/names.js';
import { jsonOption, print, printJson } from '../client/output.js';
import { describeResult, type MessageResult } from '../render/outcomes.js';
import type { AdminCommand } from './load.js';
import { namesIn } from './names.js';
import { parsedWith } from './options.js';

const WAIT_MS = 15_000;
const POLL_MS = 100;
const LETTERS_SEARCHED = 1000;

export const define: AdminCommand = (command) => {
  command
    .argument('<id>', 'The DealId', parsedWith(guid))
    .option('--tenant <id-or-inn>', "The company that cancels. By default the deal's developer", parsedWith(partyId))
    .addOption(jsonOption());
  return (dealId: string, { json, tenant }: { json?: boolean; tenant?: string }) =>
    withContext(localEnvironment(), async (context) => {
      const given = tenant && (await partyReader(context.db, [tenant]))(tenant);
      if (typeof given === 'object') throw new Failure(`--tenant ${String(given.fault)}.`, WRONG_USAGE);
      const tenantId = given ?? (await previewCancellation(context, dealId)).developerCompanyId ?? randomUUID();
      const event = { DealId: dealId, TenantId: tenantId, CancelledAt: new Date().toISOString() };
      const messageId = await emitCancellation(context, event);
      const result = await awaitResult(context, dealId, messageId);
      const fate = result ? describeResult(result) : `It is not handled yet. Look with: rewards deal show ${dealId}`;
      if (json) printJson({ dealId, tenantId, messageId, ...result });
      else print(await withNames(namesIn(context.db), `Sent message ${messageId}, from company ${tenantId}.\n${fate}`));
    });
};

/** What the service made of a cancellation that was just sent; null if it has not handled it in time. */
async function awaitResult(context: Context, dealId: string, messageId: string): Promise<MessageResult | null> {
  const deadline = Date.now() + WAIT_MS;
  while (Date.now() < deadline) {
    const outcomes = await outcomesOf(context, { kind: 'message', id: messageId });
    if (outcomes) return outcomes;
    const letters = await deadLettersAfter(context.db, { aggregateId: dealId }, 0, LETTERS_SEARCHED);
    const letter = letters.find((candidate) => candidate.messageId === messageId);
    if (letter) return { deadLettered: letter.code };
    await sleep(POLL_MS);
  }
  return null;
}
