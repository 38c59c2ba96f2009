import { postOpenings, OPENING_TYPES, type OpeningBalance, type OpeningType } from '../../../domain/ledger/opening.js';
import type { OpeningRow } from '../../../domain/ledger/opening-rows.js';
import { sumByCurrency, sumMinor, viewMoney, type Money } from '../../../domain/money.js';
import { joined, type Phrase } from '../../../language/phrase.js';
import { proposalText } from '../../../messages/proposals.js';
import { derivedId } from '../../../store/ids.js';
import { lockParties } from '../../../store/ledger/locks.js';
import { findOpenings, insertOpenings } from '../../../store/ledger/openings.js';
import { freeNettingFor } from '../../ledger/netting.js';
import { postToLedger } from '../../ledger/post.js';
import type { Work } from '../../work.js';
import type { Kind } from '../kind.js';
import { propose } from '../propose.js';

const factsOf = ({ partyId, type, amountMinor, currency, documentDate, reference }: OpeningBalance): string =>
  derivedId(partyId, type, amountMinor, currency, documentDate, reference);

/** The caller holds the lock of opening balances, and has found these to be new. */
export async function proposeOpenings(work: Work, rows: readonly OpeningRow[], note: string | null): Promise<string> {
  const facts = rows.map(factsOf).sort();
  const id = await propose(work, OPENING, { kind: 'Opening', note, facts, object: String(inWords(rows)) });
  await insertOpenings(work.tx, id, withIds(id, rows));
  return id;
}

/** For a proposal of another kind that is being approved, and holds the parties' locks. */
export async function postWithProposal(work: Work, id: string, rows: readonly OpeningRow[]): Promise<void> {
  await insertOpenings(work.tx, id, withIds(id, rows));
  await postBalances(work, { id });
}

function withIds(proposalId: string, rows: readonly OpeningRow[]): (OpeningRow & { id: string })[] {
  return rows.map((row) => ({ ...row, id: derivedId(proposalId, factsOf(row)) }));
}

export function sumsOfOpenings(balances: readonly OpeningBalance[]): (Money & { type: OpeningType; count: number })[] {
  return OPENING_TYPES.flatMap((type) => {
    const own = balances.filter((balance) => balance.type === type);
    return sumByCurrency(own).map((sum) => ({
      ...{ type, ...sum },
      count: own.filter(({ currency }) => currency === sum.currency).length,
    }));
  });
}

function inWords(balances: readonly OpeningBalance[]): Phrase {
  return joined(
    sumsOfOpenings(balances).map(({ type, count, ...sum }) =>
      proposalText.openings({ count, type, money: viewMoney(sum) }),
    ),
    ', ',
  );
}

const partiesOf = (balances: readonly OpeningBalance[]): string[] => [
  ...new Set(balances.map(({ partyId }) => partyId)),
];

function byLedger<One extends OpeningBalance>(balances: readonly One[]): One[][] {
  const groups = new Map<string, One[]>();
  for (const balance of balances) {
    const key = balance.partyId + balance.currency;
    groups.set(key, [...(groups.get(key) ?? []), balance]);
  }
  return [...groups.values()];
}

async function postBalances(work: Work, { id }: { id: string }): Promise<void> {
  const balances = await findOpenings(work.tx, { proposalId: id });
  const ledgers = byLedger(balances);
  // Like a payment, credit comes before what an open order would withhold.
  const credits = byLedger(balances.filter(({ type }) => type === 'Credit'));
  await freeNettingFor(
    work,
    ...credits.flatMap((own) => (own[0] ? { ...own[0], amountMinor: sumMinor(own), debtIds: [] } : [])),
  );
  await postToLedger(work, { partyIds: partiesOf(balances), causeId: id }, (ledgerOf) => {
    for (const own of ledgers) if (own[0]) postOpenings(ledgerOf(own[0]), own);
  });
}

export const OPENING: Kind = {
  lock: async ({ tx }, { id }) => lockParties(tx, partiesOf(await findOpenings(tx, { proposalId: id })), []),
  // Its rows were judged when they were loaded, and no later file can take their place.
  check: () => Promise.resolve(),
  takeEffect: postBalances,
  termsOf: async (db, { id }) => inWords(await findOpenings(db, { proposalId: id })),
  describe: (_opening, money) => proposalText.postsOpenings({ money }),
};
