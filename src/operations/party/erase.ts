import { emptyRecord, OUR_ID } from '../../domain/party/party.js';
import { Refusal } from '../../domain/refusal.js';
import { joined, type Phrase } from '../../language/phrase.js';
import { partyText } from '../../messages/parties.js';
import { lockBankLines, lockImports, outgoingLinesTo } from '../../store/bank/lines.js';
import { lockCompany } from '../../store/company/replica.js';
import type { Queries } from '../../store/database.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { markInnsErased } from '../../store/party/erased-inns.js';
import {
  bankLinesOf,
  countOpenItemsOf,
  eraseBankLines,
  eraseCopies,
  type OpenItems,
} from '../../store/party/erasure.js';
import { findPartiesByInn } from '../../store/party/known.js';
import { findRecords, formerInnsOf, lastEditorOf, lockRecords, saveRecords } from '../../store/party/records.js';
import { readBankDoubts } from '../bank/facts.js';
import type { Work } from '../work.js';

const OPEN: Record<keyof OpenItems | 'lines', Phrase> = {
  debts: partyText.openDebts(),
  balances: partyText.openBalances(),
  accruals: partyText.openAccruals(),
  tasks: partyText.openTasks(),
  proposals: partyText.openProposals(),
  transfers: partyText.openTransfers(),
  lines: partyText.openLines(),
};

/** Entries name the person by their ID alone, so they and the months' digests stay as they are. */
export async function eraseParty({ tx, actor, now, record }: Work, id: string): Promise<void> {
  await lockRecords(tx);
  const [stored, replica] = [(await findRecords(tx, [id])).get(id), await lockCompany(tx, id)];
  const isBusiness = replica?.inn?.length === 10 || Boolean(replica?.ogrn) || Boolean(replica?.kpp);
  if (stored?.kind !== 'Person' || id === OUR_ID || isBusiness) {
    const message = partyText.notAPerson({ party: id });
    throw new Refusal('conflict', 'REWARDS_NOT_A_PERSON', message);
  }
  // The kind decides whether it is erased, and the INN decides which bank lines are.
  if ([await lastEditorOf(tx, id, 'kind'), await lastEditorOf(tx, id, 'inn')].includes(actor.id)) {
    const message = partyText.ownEdit({ party: id });
    throw new Refusal('forbidden', 'REWARDS_OWN_APPROVAL', message);
  }

  const inns = [stored.inn, replica?.inn, ...(await ownFormerInns(tx, id))].flatMap((inn) => inn ?? []);
  await lockImports(tx);
  const seen = await bankLinesOf(tx, id, inns);
  await lockBankLines(
    tx,
    seen.map((line) => line.id),
  );
  await lockPartiesOnly(tx, [id]);
  const lines = await bankLinesOf(tx, id, inns);
  const { waitingLineIds } = (await readBankDoubts(tx, [id]))(id);
  const outgoing = await outgoingLinesTo(tx, id, { status: 'Waiting' });
  const others = [...outgoing, ...lines.filter(({ isWaiting }) => isWaiting)];
  const waiting = new Set([...waitingLineIds, ...others.map((line) => line.id)]);
  requireNothingOpen(id, { ...(await countOpenItemsOf(tx, id)), lines: waiting.size });

  await saveRecords(tx, [{ ...emptyRecord(id), kind: 'Person', erasedAt: stored.erasedAt ?? now }]);
  await eraseBankLines(
    tx,
    lines.map((line) => line.id),
  );
  await eraseCopies(tx, id, inns);
  await markInnsErased(tx, inns);
  record({ action: 'party-erased', entityType: 'party', entityId: id, after: `bank lines: ${lines.length}` });
}

/** One that is a company's, or that another party has now, was typed by mistake. */
async function ownFormerInns(db: Queries, id: string): Promise<string[]> {
  const inns = (await formerInnsOf(db, id)).filter((inn) => inn.length === 12);
  const held = await findPartiesByInn(db, inns);
  return inns.filter((inn) => !held.has(inn));
}

function requireNothingOpen(id: string, counts: Record<keyof typeof OPEN, number>): void {
  const open = (Object.keys(OPEN) as (keyof typeof OPEN)[]).filter((what) => counts[what] > 0);
  if (open.length === 0) return;
  const list = joined(
    open.map((what) => partyText.counted({ what: OPEN[what], count: counts[what] })),
    ', ',
  );
  throw new Refusal('conflict', 'REWARDS_PARTY_OPEN', partyText.stillOpen({ party: id, open: list }));
}
