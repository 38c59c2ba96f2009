import { areSameDetails, OUR_ID, type BankDetails } from '../../../domain/party/party.js';
import { Refusal } from '../../../domain/refusal.js';
import { joined } from '../../../language/phrase.js';
import { partyText } from '../../../messages/parties.js';
import { proposalText } from '../../../messages/proposals.js';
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
    throw new Refusal('conflict', 'REWARDS_ALREADY_RECORDED', partyText.sameDetails({ party: partyId }));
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
    const message = partyText.unnamed({ party: partyId });
    throw new Refusal('conflict', 'REWARDS_PARTY_UNNAMED', message);
  },
  takeEffect: ({ tx }, proposal) => makeCurrent(tx, proposal),
  async termsOf(db, { id, partyId, status }) {
    const [proposed] = await findBankDetails(db, { id });
    if (!proposed) return proposalText.erasedParty({ party: partyId });
    const { account, bank, bik, correspondentAccount } = proposed;
    const { legalName, inn } = (await findParties(db, [partyId])).get(partyId) ?? {};
    const replaced = status === 'Planned' ? (await currentDetailsOf(db, [partyId])).get(partyId) : undefined;
    const whose = [
      partyId === OUR_ID ? proposalText.ourselves() : [],
      legalName ?? partyId,
      inn ? proposalText.inn({ inn: masked(inn) }) : [],
    ].flat();
    const where = proposalText.account({ account: masked(account), bank, bik, correspondentAccount });
    const instead = replaced ? proposalText.insteadOf({ account: masked(replaced.account) }) : '';
    return proposalText.details({ whose: joined(whose, ', '), where, instead });
  },
  describe: (_proposal, terms) => proposalText.setsDetails({ terms }),
};
