// Debtors who are mailed. Each gets an address that works only once its books have stopped changing, so there is one right letter.
import { OUR_ID } from '../../../src/domain/party/party.js';
import type { Smtp } from '../../support/smtp.js';
import { ACKNOWLEDGED } from '../checker/money/record.js';
import { expectedBooks } from '../checker/money/oracle.js';
import type { Api, Request } from '../money/api.js';
import { OPEN_DAY, planRecoveries, type Recovery } from '../money/plan.js';
import * as request from '../money/requests.js';
import { cancelDeal, correctCommission, type Scene } from '../money/steps.js';
import type { Random } from '../random.js';

/** Every other one is mailed at once, so that each fault meets a letter. */
const STORIES = [owe, payPartWhileRefused, owe, payAllWhileUnreachable];
export const DEBTORS_PER_ROUND = 2;

export const addressOf = (partyId: string) => `${partyId}@example.com`;

export function planDebtors(random: Random, count: number, smtp: Smtp): Recovery[] {
  return planRecoveries(random, count).map((recovery) => ({
    ...recovery,
    script: (scene: Scene) => STORIES[recovery.index % STORIES.length]!(scene, smtp),
  }));
}

/** Gives our organisation what a letter needs. */
export async function introduceUs(api: Api): Promise<void> {
  await edit(api, OUR_ID, { name: 'ООО «Оператор»', inn: '0000000018' });
  const bank = { bank: 'Тестовый банк', bik: '044525225', correspondentAccount: '30101810400000000225' };
  const id = await write(api, {
    path: `/parties/${OUR_ID}/bank-details`,
    body: { ...bank, account: '40702810200000000001' },
  });
  await write(api, { path: `/adjustments/${id}/approve`, by: 'approver' });
}

async function write(api: Api, what: Request): Promise<string> {
  const { answer, result } = await api.write(what);
  if (answer !== ACKNOWLEDGED) throw new Error(`${what.path} was refused with ${answer}`);
  return result.id;
}

const edit = (api: Api, id: string, body: object) =>
  write(api, { method: 'PATCH', path: `/parties/${id}/record`, body });

/** Gives what the agent owes. */
async function becomeDebtor(scene: Scene, email: string | null): Promise<number> {
  await edit(scene.api, scene.agentId, { kind: 'Person', name: 'Должник', email });
  await cancelDeal(scene);
  await correctCommission(scene);
  return expectedBooks({ writes: scene.ownWrites, charges: [] }).balances.get(scene.agentId)!;
}

async function payOnceMailWaits({ api, agentId, accepted }: Scene, problem: string, kopecks: number): Promise<void> {
  const waits = ({ items }: { items: { problem: string }[] }) => items.some((mail) => mail.problem === problem);
  await api.waitFor(`/mails?partyId=${agentId}`, waits);
  const payment = await accepted(request.payment({ partyId: agentId, kopecks }, OPEN_DAY));
  await accepted(request.confirmation('payments', payment));
  await edit(api, agentId, { email: addressOf(agentId) });
}

async function owe(scene: Scene): Promise<void> {
  await becomeDebtor(scene, addressOf(scene.agentId));
}

async function payPartWhileRefused(scene: Scene, smtp: Smtp): Promise<void> {
  const mistyped = `x${addressOf(scene.agentId)}`;
  smtp.refused.set(mistyped, 550);
  const owed = await becomeDebtor(scene, mistyped);
  await payOnceMailWaits(scene, 'AddressRefused', 1 + scene.random.below(owed - 1));
}

async function payAllWhileUnreachable(scene: Scene): Promise<void> {
  await payOnceMailWaits(scene, 'NoAddress', await becomeDebtor(scene, null));
}
