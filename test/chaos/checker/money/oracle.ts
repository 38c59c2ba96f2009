// Keeps books of its own from the acknowledged writes. It is never told what the service stored or calculated.
import { isAcknowledged, type MoneyRecord, type Share } from './record.js';

export interface Move extends Share {
  debit: string;
  credit: string;
}

export interface ExpectedBooks {
  /** By document. It leaves out how a party's credit meets its debts, which changes no balance. */
  postings: Map<string, Move[]>;
  /** By party: its debts, less its credit. */
  balances: Map<string, number>;
  /** The orders of which a payment has repaid what was netted. */
  toNetAgain: Set<string>;
}

export const isPartysAccount = (account: string) => account === 'Receivable' || account === 'Credit';

export function expectedBooks({ writes, charges }: Pick<MoneyRecord, 'writes' | 'charges'>): ExpectedBooks {
  const charged = new Set(charges.filter(({ status }) => status === 'COMPLETED').map(({ reference }) => reference));
  const proposed = new Map<string, Move[]>();
  const postings = new Map<string, Move[]>();
  const balances = new Map<string, number>();
  const losses = new Map<string, number>();
  const netted = new Map<string, Share & { orderId: string }>();
  const toNetAgain = new Set<string>();

  function post(document: string, moves: Move[]): void {
    if (postings.has(document)) return;
    const made = moves.filter(({ kopecks }) => kopecks > 0);
    postings.set(document, made);
    for (const { debit, credit, partyId, kopecks } of made) {
      const sign = Number(isPartysAccount(debit)) - Number(isPartysAccount(credit));
      balances.set(partyId, (balances.get(partyId) ?? 0) + sign * kopecks);
      const lost = Number(debit === 'Losses') - Number(credit === 'Losses');
      losses.set(partyId, (losses.get(partyId) ?? 0) + lost * kopecks);
    }
  }

  function pay(document: string, payment: Share & { namesOnlyDebt?: boolean }): void {
    const { partyId, kopecks, namesOnlyDebt } = payment;
    const owed = Math.max(0, balances.get(partyId) ?? 0);
    const withheld = netted.get(partyId);
    if (withheld && !postings.has(withheld.orderId) && withheld.kopecks > 0 && kopecks > owed - withheld.kopecks)
      toNetAgain.add(withheld.orderId);
    const recovered = namesOnlyDebt ? Math.min(kopecks - owed, losses.get(partyId) ?? 0) : 0;
    post(document, [move('Bank', 'Credit', payment), move('Receivable', 'Losses', { partyId, kopecks: recovered })]);
  }

  for (const { document, terms } of writes.filter(isAcknowledged)) {
    switch (terms.kind) {
      case 'correction': {
        const { kopecks, paid, unpaid, developerId } = terms;
        proposed.set(document, [
          ...inProportion(kopecks, [...paid, ...unpaid])
            .filter((share) => paid.some(({ partyId }) => partyId === share.partyId))
            .map((share) => move('Receivable', 'Corrections', share)),
          ...(developerId ? [move('Corrections', 'DueBack', { partyId: developerId, kopecks })] : []),
        ]);
        break;
      }
      case 'write-off':
        proposed.set(document, [move('Losses', 'Receivable', terms)]);
        break;
      case 'reversal':
        proposed.set(
          document,
          (postings.get(terms.of) ?? []).map((undone) => move(undone.credit, undone.debit, undone)),
        );
        break;
      case 'netting': {
        const { partyId } = terms.item;
        const kopecks = Math.min(Math.floor((terms.item.kopecks * terms.percent) / 100), balances.get(partyId) ?? 0);
        proposed.set(document, [move('Payouts', 'Receivable', { partyId, kopecks })]);
        netted.set(partyId, { orderId: document, partyId, kopecks });
        toNetAgain.delete(document);
        break;
      }
      case 'approval':
      case 'approval-event':
      case 'payout':
        post(document, proposed.get(document) ?? []);
        break;
      case 'payment':
        pay(document, terms);
        break;
      case 'deposit':
        if (charged.has(document)) post(document, [move('Bank', 'Credit', terms)]);
        break;
      case 'refund':
        post(document, [move(terms.of, 'Bank', terms)]);
        break;
    }
  }
  return { postings, balances, toNetAgain };
}

function move(debit: string, credit: string, { partyId, kopecks }: Share): Move {
  return { debit, credit, partyId, kopecks };
}

/** The odd kopecks go to the largest remainders. */
function inProportion(kopecks: number, parts: Share[]): Share[] {
  const whole = BigInt(parts.reduce((sum, part) => sum + part.kopecks, 0));
  const shares = parts.map((part) => {
    const product = BigInt(kopecks) * BigInt(part.kopecks);
    return { partyId: part.partyId, kopecks: Number(product / whole), remainder: Number(product % whole) };
  });
  const odd = shares.reduce((left, share) => left - share.kopecks, kopecks);
  return shares
    .sort((a, b) => b.remainder - a.remainder)
    .map((share, place) => ({ partyId: share.partyId, kopecks: share.kopecks + (place < odd ? 1 : 0) }));
}
