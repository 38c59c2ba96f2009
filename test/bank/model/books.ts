import { kopecks, type Claim, type Entry, type Office } from './office.js';
import { NO_VAT } from './statement.js';
import { sum } from './world.js';

// Reads what the service holds, and traces each piece of it to the world.

interface LineView {
  id: string;
  number: string;
  receivedOn: string;
  purpose: string | null;
  status: string;
  suggestions: { payer: { id: string } }[];
}

interface TransferView {
  id: string;
  payerId?: string;
  partyId?: string;
  amount: string;
  reversedBy: string | null;
  confirmed: boolean;
  bankLineIds: string[];
  refunded?: string;
  allocations?: { debtId: string }[];
}

export const routeOf = ({ direction }: Pick<Claim, 'direction'>) =>
  direction === 'In' ? '/v1/payments' : '/v1/refunds';

/** The world has this very money. */
export const isTrue = ({ shares, party, amount }: Claim) =>
  sum(shares) === amount && shares.every((share) => share.party === party);

export const isVouchedFor = ({ confirmed, isLinked }: Entry) => confirmed || isLinked;

export const overlap = (one: Claim, other: Claim) => one.shares.some((share) => other.shares.includes(share));

export async function readLines(office: Office) {
  const views = await office.list<LineView>('/v1/bank-lines?status=All&direction=All');
  const { transfers } = office.world;
  office.lines = views
    .map(({ id, number, receivedOn, purpose, status, suggestions }) => {
      const transfer = transfers.find(
        (each) =>
          each.number === number &&
          (each.twinBy !== 'day' || each.day === receivedOn) &&
          (each.twinBy !== 'purpose' || each.purpose === purpose),
      )!;
      const isRepeat = `${purpose}${NO_VAT}` === transfer.purpose;
      return { id, transfer, status, isRepeat, suggestedIds: suggestions.map(({ payer }) => payer.id) };
    })
    .sort((one, other) => transfers.indexOf(one.transfer) - transfers.indexOf(other.transfer));
}

function claimOfLine(office: Office, view: TransferView): Claim {
  // It may have lost its line since.
  const known = office.entries.find(({ id }) => id === view.id);
  if (known) return known;
  const { transfer } = office.lines.find(({ id }) => view.bankLineIds.includes(id))!;
  const party = office.world.parties.find(({ id }) => id === (view.payerId ?? view.partyId))!;
  const { direction, number } = transfer;
  const shares = transfer.shares.filter((share) => share.party === party);
  return { direction, party, amount: kopecks(view.amount), number, shares };
}

export async function readEntries(office: Office) {
  const views = await Promise.all(['/v1/payments', '/v1/refunds'].map((path) => office.list<TransferView>(path)));
  const typed = [...office.byHand.keys()];
  office.entries = views
    .flat()
    .filter(({ reversedBy }) => reversedBy === null)
    .sort((one, other) => typed.indexOf(one.id) - typed.indexOf(other.id))
    .map((view): Entry => ({
      ...(office.byHand.get(view.id) ?? claimOfLine(office, view)),
      ...{ id: view.id, confirmed: view.confirmed, refunded: kopecks(view.refunded ?? '0') },
      isLinked: view.bankLineIds.length > 0,
      debtIds: view.allocations?.map(({ debtId }) => debtId) ?? [],
    }));
}
