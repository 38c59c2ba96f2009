import { setImmediate } from 'node:timers/promises';
import { SYSTEM_ACTOR_ID } from '../../domain/audit.js';
import { isNumbered } from '../../domain/bank/duplicates.js';
import { identify, redatedAs } from '../../domain/bank/identity.js';
import type { BankDocument } from '../../domain/bank/statement.js';
import type { Direction } from '../../domain/bank/transfer.js';
import { debtNumbersIn } from '../../domain/ledger/debt-code.js';
import { importRefusal } from '../../domain/refusal.js';
import { bankText } from '../../messages/bank-lines.js';
import { noteText } from '../../messages/notes.js';
import {
  completeBankLines,
  insertBankLines,
  linesNumberedAs,
  lockBankLines,
  type BankLine,
  type NewLine,
} from '../../store/bank/lines.js';
import { derivedId } from '../../store/ids.js';
import type { Work } from '../work.js';
import { reopenLines } from './reopen.js';

/** Each of them is compared with each other. */
const MAX_ALIKE = 1000;
const DOCUMENTS_AT_ONCE = 1000;

type Stored = BankDocument & Pick<BankLine, 'id' | 'erased'>;

const keyOf = ({ direction, account, number, amountMinor }: BankDocument, day: string | null): string =>
  [direction, account, isNumbered(number) ? number : '', day, amountMinor].join('\n');

function groupsOf<Document extends BankDocument>(
  documents: readonly Document[],
  day: 'documentDate' | 'movedOn',
  groups = new Map<string, Document[]>(),
): Map<string, Document[]> {
  for (const document of documents) {
    const key = keyOf(document, document[day]);
    if (!groups.get(key)?.push(document)) groups.set(key, [document]);
  }
  return groups;
}

/** Most outgoing money is wages and bills, which are no business of the ledger's readers. */
const asKept = (document: BankDocument): BankDocument =>
  document.direction === 'In' ? document : { ...document, counterpartyName: null, purpose: null };

const asDocument = (line: BankLine): Stored => ({ ...line, movedOn: line.executed ? line.movedOn : null });

/** Stores the documents that are new, and what the others say beyond their lines. Returns how many were new. */
export async function addLines(
  work: Work,
  documents: readonly BankDocument[],
  progress: (done: number) => void,
): Promise<Record<Direction, number>> {
  const groups = new Map<string, BankDocument[]>();
  for (let start = 0; start < documents.length; start += DOCUMENTS_AT_ONCE) {
    groupsOf(documents.slice(start, start + DOCUMENTS_AT_ONCE), 'documentDate', groups);
    await setImmediate();
  }

  const added = { In: 0, Out: 0 };
  const batch: BankDocument[] = [];
  let done = 0;
  for (const alike of groups.values()) {
    if (alike.length > MAX_ALIKE) throw importRefusal(bankText.tooManyAlike({ max: MAX_ALIKE }));
    done += alike.length;
    if (batch.push(...alike.map(asKept)) < DOCUMENTS_AT_ONCE && done < documents.length) continue;
    for (const { direction } of await addSome(work, batch.splice(0))) added[direction]++;
    progress(done / documents.length);
  }
  return added;
}

async function addSome(work: Work, documents: BankDocument[]): Promise<NewLine[]> {
  const { tx, actor, now } = work;
  const known = await linesNumberedAs(tx, documents);
  const stored = groupsOf(known.map(asDocument), 'documentDate');
  const executed = groupsOf(known.filter(({ executed }) => executed).map(asDocument), 'movedOn');
  const [newLines, completedLines] = [[] as NewLine[], [] as Stored[]];
  for (const [key, alike] of groupsOf(documents, 'documentDate')) {
    const lines = stored.get(key) ?? [];
    const { added, completed } = identify(alike, lines);
    const ids = new Map<BankDocument | undefined, string>(lines.map((line) => [line, line.id]));
    const nextId = idsBesides(new Set(ids.values()));
    for (const { document, similar } of added) {
      const id = nextId(document);
      ids.set(document, id);
      const sameDay = executed.get(keyOf(document, document.movedOn)) ?? [];
      const similarLineId = ids.get(similar) ?? redatedAs(document, sameDay)?.id ?? null;
      newLines.push({ ...document, id, similarLineId });
    }
    for (const { line, document } of completed) if (!line.erased) completedLines.push(completedBy(document, line));
  }
  await insertBankLines(tx, newLines, actor.id, now);
  await completeBankLines(tx, completedLines);
  const completed = new Map(completedLines.map((line) => [line.id, line]));
  const outdated = known.flatMap((line) => (outdatesDismissal(line, completed.get(line.id)) ? line.id : []));
  if (outdated.length > 0) {
    const dismissed = (await lockBankLines(tx, outdated)).filter(({ status }) => status === 'Dismissed');
    await reopenLines(work, dismissed, String(noteText.laterStatement()));
  }
  return newLines;
}

/** Whoever dismissed it could not know that it was executed, or that it quotes a code. */
function outdatesDismissal(line: BankLine, completed: Stored | undefined): boolean {
  if (!completed || line.status !== 'Dismissed' || line.decidedBy === SYSTEM_ACTOR_ID) return false;
  const isExecutedNow = line.executed === false && completed.movedOn !== null;
  return isExecutedNow || (line.purpose === null && debtNumbersIn(completed.purpose ?? '').length > 0);
}

/** A statement that is imported again after a restore gives its lines the IDs that they had. */
function idsBesides(used: Set<string>): (document: BankDocument) => string {
  const occurrences = new Map<string, number>();
  return ({ direction, account, documentDate, number, counterpartyAccount, amountMinor }) => {
    const facts = [account, documentDate, number, counterpartyAccount, amountMinor];
    for (;;) {
      const occurrence = (occurrences.get(counterpartyAccount) ?? 0) + 1;
      occurrences.set(counterpartyAccount, occurrence);
      const id = derivedId(direction === 'In' ? 'bank line' : 'outgoing bank line', ...facts, occurrence);
      if (!used.has(id)) return id;
    }
  };
}

function completedBy(document: BankDocument, line: Stored): Stored {
  return {
    ...line,
    movedOn: line.movedOn ?? document.movedOn,
    counterpartyAccount: line.counterpartyAccount || document.counterpartyAccount,
    counterpartyInn: line.counterpartyInn ?? document.counterpartyInn,
    counterpartyName: line.counterpartyName ?? document.counterpartyName,
    purpose: line.purpose ?? document.purpose,
  };
}
