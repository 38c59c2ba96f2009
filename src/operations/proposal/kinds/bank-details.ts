import { areSameDetails, OUR_ID, type BankDetails } from '../../../domain/party/party.js';
import { Refusal } from '../../../domain/refusal.js';
import {
  currentDetailsOf,
  findBankDetails,
  insertBankDetails,
  makeCurrent,
} from '../../../store/party/bank-details.js';
import { findParties } from '../../../store/party/known.js';
import { lockRecords } from '../../../store/party/records.js';
import type { ProposalWith } from '../../../store/proposals.js';
import type { Work } from '../../work.js';
import type { Kind } from '../kind.js';
import { propose, requireNoneWaits } from '../propose.js';

/** The only way to a party's account. The details have a row of their own, which erasing can empty. */
export async function proposeBankDetails(work: Work, partyId: string, details: BankDetails): Promise<string> {
  const { tx } = work;
  await lockRecords(tx);
  await requireNoneWaits(work, { kind: 'BankDetails', partyId });
  if (areSameDetails(details, (await currentDetailsOf(tx, [partyId])).get(partyId)))
    throw new Refusal('conflict', 'REWARDS_ALREADY_RECORDED', `Party ${partyId} has these bank details already.`);
  const id = await propose(work, BANK_DETAILS, {
    kind: 'BankDetails',
    partyId,
    facts: [partyId],
    object: `of party ${partyId}`,
  });
  await insertBankDetails(tx, { ...details, id, partyId });
  return id;
}

/** A summary is read without `parties:read`. */
const masked = (digits: string): string => `…${digits.slice(-4)}`;

export const BANK_DETAILS: Kind<ProposalWith<'partyId'>> = {
  lock: ({ tx }) => lockRecords(tx),
  async check({ tx }, { partyId }) {
    if ((await findParties(tx, [partyId])).get(partyId)?.legalName) return;
    const message = `Party ${partyId} has no name, so nobody could tell whose account this is. Give it one first.`;
    throw new Refusal('conflict', 'REWARDS_PARTY_UNNAMED', message);
  },
  takeEffect: ({ tx }, proposal) => makeCurrent(tx, proposal),
  async termsOf(db, { id, partyId, status }) {
    const [proposed] = await findBankDetails(db, { id });
    if (!proposed) return `party ${partyId}, who has been erased`;
    const { account, bank, bik, correspondentAccount } = proposed;
    const { legalName, inn } = (await findParties(db, [partyId])).get(partyId) ?? {};
    const replaced = status === 'Planned' ? (await currentDetailsOf(db, [partyId])).get(partyId) : undefined;
    const whose = [partyId === OUR_ID && 'our own organisation', legalName ?? partyId, inn && `INN ${masked(inn)}`];
    const where = `account ${masked(account)}, at ${bank}, BIK ${bik}, correspondent account ${correspondentAccount}`;
    const instead = replaced ? `, in place of account ${masked(replaced.account)}` : '';
    return `${whose.filter(Boolean).join(', ')}: ${where}${instead}`;
  },
  describe: (_proposal, terms) => `Sets the bank details of ${terms}.`,
};
