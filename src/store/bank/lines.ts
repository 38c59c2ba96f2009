import type { BankLineFilter } from '../../contracts/bank.js';
import { SYSTEM_ACTOR_ID } from '../../domain/audit.js';
import { isNumbered } from '../../domain/bank/duplicates.js';
import { innsOfCompany } from '../../domain/bank/matching.js';
import type { BankDocument } from '../../domain/bank/statement.js';
import type { Direction } from '../../domain/bank/transfer.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Queries } from '../database.js';
import { Prisma, type BankLine as BankLineRow } from '../generated/client.js';
import { insertRows, updateRows, type Row } from '../rows.js';
import { companiesToMatch } from './match-facts.js';
import { ownAccounts } from './statements.js';

export type BankLine = Omit<BankLineRow, 'documentDate' | 'movedOn'> & { documentDate: Day; movedOn: Day };

async function find(db: Queries, query: Omit<Prisma.BankLineFindManyArgs, 'select'>): Promise<BankLine[]> {
  const rows = await db.bankLine.findMany({
    orderBy: [{ movedOn: 'asc' }, { number: 'asc' }, { id: 'asc' }],
    ...query,
  });
  return rows.map((row) => ({ ...row, documentDate: dayOf(row.documentDate), movedOn: dayOf(row.movedOn) }));
}

/** Oldest first. */
export function findBankLines(db: Queries, ids: string[]): Promise<BankLine[]> {
  return find(db, { where: { id: { in: ids } } });
}

export async function linesOfLinks(db: Queries, linkIds: string[]): Promise<BankLine[]> {
  return linkIds.length === 0 ? [] : find(db, { where: { linkId: { in: linkIds } } });
}

/** Those of these days that have one of the amounts or one of the numbers. */
export function linesWithAny(
  db: Queries,
  direction: Direction,
  { from, to }: { from: Day; to: Day },
  { amounts, numbers }: { amounts: bigint[]; numbers: string[] },
): Promise<BankLine[]> {
  const OR = [{ amountMinor: { in: amounts } }, { number: { in: numbers } }];
  return find(db, { where: { direction, movedOn: { gte: new Date(from), lte: new Date(to) }, OR } });
}

/** The waiting incoming lines that have one of these INNs, or may quote a debt's code. */
export function waitingLinesFrom(
  db: Queries,
  inns: string[],
): Promise<Pick<BankLine, 'id' | 'counterpartyInn' | 'purpose'>[]> {
  return db.$queryRaw`
    SELECT id, counterparty_inn AS "counterpartyInn", purpose FROM bank_line
    WHERE status = 'Waiting' AND direction = 'In'
      AND (counterparty_inn = ANY(${inns}::text[]) OR purpose ~ '[BbВв]\\s*[KkКк]\\s*[MmМм]')
    ORDER BY moved_on, id`;
}

export function waitingOutgoingLines(db: Queries): Promise<BankLine[]> {
  return find(db, { where: { status: 'Waiting', direction: 'Out' } });
}

/** The outgoing lines of these amounts, since this day, that are the money of nothing here. */
export async function unmatchedDebits(db: Queries, amounts: bigint[], since: Day): Promise<BankLine[]> {
  const [amountMinor, movedOn] = [{ in: amounts }, { gte: new Date(since) }];
  const lines = await find(db, { where: { direction: 'Out', status: { not: 'Matched' }, amountMinor, movedOn } });
  return lines.filter(({ executed }) => executed !== false);
}

export function waitingLinesOfAmounts(db: Queries, amounts: bigint[]): Promise<BankLine[]> {
  return find(db, { where: { status: 'Waiting', amountMinor: { in: amounts } } });
}

/** All the waiting incoming lines, but those from our own accounts. Oldest first. */
export async function waitingIncomingLines(
  db: Queries,
): Promise<Pick<BankLine, 'id' | 'currency' | 'counterpartyInn' | 'purpose'>[]> {
  return db.bankLine.findMany({
    where: { status: 'Waiting', direction: 'In', counterpartyAccount: { notIn: await ownAccounts(db) } },
    select: { id: true, currency: true, counterpartyInn: true, purpose: true },
    orderBy: [{ movedOn: 'asc' }, { id: 'asc' }],
  });
}

/** Those that have this company's INN, or one that its record had before. */
export async function outgoingLinesTo(db: Queries, companyId: string, where: Decided): Promise<BankLine[]> {
  return (await outgoingLinesByPayee(db, [companyId], where)).get(companyId) ?? [];
}

type Decided = Partial<Pick<BankLine, 'status' | 'decidedBy'>>;

/** The same for many parties. One that has no such line is absent. */
export async function outgoingLinesByPayee(
  db: Queries,
  ids: readonly string[],
  where: Decided,
): Promise<Map<string, BankLine[]>> {
  const companies = await companiesToMatch(db, { inns: [], ids });
  const inns = companies.flatMap(innsOfCompany);
  if (inns.length === 0) return new Map();
  const lines = await find(db, { where: { ...where, direction: 'Out', counterpartyInn: { in: inns } } });
  const byInn = new Map<string | null, BankLine[]>();
  for (const line of lines) if (!byInn.get(line.counterpartyInn)?.push(line)) byInn.set(line.counterpartyInn, [line]);
  const payees = companies.map(
    (company) => [company.id, [...new Set(innsOfCompany(company))].flatMap((inn) => byInn.get(inn) ?? [])] as const,
  );
  return new Map(payees.filter(([, own]) => own.length > 0));
}

/** Of the outgoing lines after this day. */
export async function payeeInnsAfter(db: Queries, day: Day, where: Decided): Promise<string[]> {
  const rows = await db.bankLine.groupBy({
    by: ['counterpartyInn'],
    where: { ...where, direction: 'Out', movedOn: { gt: new Date(day) } },
  });
  return rows.flatMap(({ counterpartyInn }) => counterpartyInn ?? []);
}

/** They come before the parties' locks. */
export async function lockBankLines(tx: Queries, ids: string[]): Promise<BankLine[]> {
  await tx.$executeRaw`SELECT FROM bank_line WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR UPDATE`;
  return findBankLines(tx, ids);
}

export type LineDecision = Pick<BankLine, 'status' | 'linkId' | 'decidedBy' | 'decidedAt' | 'decisionNote'> &
  Partial<Pick<BankLine, 'otherMinor' | 'undone' | 'paymentDocumentId'>>;

export const UNDECIDED: LineDecision = {
  status: 'Waiting',
  linkId: null,
  decidedBy: null,
  decidedAt: null,
  decisionNote: null,
};

export async function decideBankLines(tx: Queries, ids: string[], decision: LineDecision): Promise<void> {
  const data = { otherMinor: 0n, paymentDocumentId: null, failure: null, examined: true, ...decision };
  await tx.bankLine.updateMany({ where: { id: { in: ids } }, data });
}

export interface BankLinePosition {
  receivedOn: Day;
  id: string;
}

export function listBankLines(
  db: Queries,
  { status, direction, from, to, sort }: BankLineFilter,
  after: BankLinePosition | undefined,
  take: number,
): Promise<BankLine[]> {
  const [order, past, seen] = sort === 'newest' ? (['desc', 'lte', 'gte'] as const) : (['asc', 'gte', 'lte'] as const);
  const later = after && {
    movedOn: { [past]: new Date(after.receivedOn) },
    NOT: { movedOn: new Date(after.receivedOn), id: { [seen]: after.id } },
  };
  return find(db, {
    where: {
      status: status === 'All' ? Prisma.skip : status,
      direction: direction && direction !== 'All' ? direction : Prisma.skip,
      OR: direction ? Prisma.skip : [{ direction: 'In' }, { status: 'Waiting' }],
      movedOn: { gte: from ? new Date(from) : Prisma.skip, lte: to ? new Date(to) : Prisma.skip },
      AND: later ?? [],
    },
    orderBy: [{ movedOn: order }, { id: order }],
    take,
  });
}

// What an import does.

/** Imports take turns, so that each sees the lines of a statement that overlaps its own. */
export async function lockImports(tx: Queries): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('bank-lines', 0))`;
}

/**
 * The lines with the number and the amount of one of these, and with its date or its day of execution. Those that have no
 * number count as of the same.
 */
export async function linesNumberedAs(db: Queries, documents: readonly BankDocument[]): Promise<BankLine[]> {
  const unnumbered = documents.filter(({ number }) => !isNumbered(number));
  const rows = await db.$queryRaw<{ id: string }[]>`
    WITH document (number, dated, moved, amount) AS (SELECT * FROM unnest(
      ${documents.map(({ number }) => number)}::text[], ${documents.map(({ documentDate }) => documentDate)}::date[],
      ${documents.map(({ movedOn }) => movedOn)}::date[], ${documents.map(({ amountMinor }) => String(amountMinor))}::bigint[]))
    SELECT id FROM bank_line
    WHERE amount_minor = ANY(${unnumbered.map(({ amountMinor }) => String(amountMinor))}::bigint[]) AND number !~ '[1-9]'
      AND (document_date = ANY(${unnumbered.map(({ documentDate }) => documentDate)}::date[])
        OR moved_on = ANY(${unnumbered.map(({ movedOn }) => movedOn)}::date[]))
    UNION SELECT id FROM bank_line WHERE (number, document_date, amount_minor) IN (SELECT number, dated, amount FROM document)
    UNION SELECT id FROM bank_line WHERE (number, moved_on, amount_minor) IN (SELECT number, moved, amount FROM document)`;
  return findBankLines(
    db,
    rows.map(({ id }) => id),
  );
}

function detailsOf(document: BankDocument): Row {
  return {
    executed: document.movedOn !== null,
    moved_on: document.movedOn ?? document.documentDate,
    counterparty_account: document.counterpartyAccount,
    counterparty_inn: document.counterpartyInn,
    counterparty_name: document.counterpartyName,
    purpose: document.purpose,
  };
}

export type NewLine = BankDocument & Pick<BankLine, 'id' | 'similarLineId'>;

export async function insertBankLines(tx: Queries, lines: readonly NewLine[], by: string, at: Date): Promise<void> {
  const rows = lines.map((line) => ({
    id: line.id,
    direction: line.direction,
    account: line.account,
    number: line.number,
    document_date: line.documentDate,
    amount_minor: line.amountMinor.toString(),
    currency: line.currency,
    ...detailsOf(line),
    similar_line_id: line.similarLineId,
    imported_by: by,
    imported_at: at.toISOString(),
  }));
  await insertRows(tx, 'bank_line', rows);
}

/** Those that no person has decided are examined again. */
export async function completeBankLines(tx: Queries, lines: readonly (BankDocument & { id: string })[]): Promise<void> {
  if (lines.length === 0) return;
  await updateRows(
    tx,
    'bank_line',
    lines.map((line) => ({ id: line.id, ...detailsOf(line) })),
  );
  const OR = [{ status: 'Waiting' } as const, { status: 'Dismissed', decidedBy: SYSTEM_ACTOR_ID } as const];
  await tx.bankLine.updateMany({
    where: { id: { in: lines.map(({ id }) => id) }, OR },
    data: { ...UNDECIDED, examined: false },
  });
}

/** The oldest first, so that each meets the debts as they were in its turn. */
export async function unexaminedLineIds(db: Queries): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM bank_line WHERE NOT examined ORDER BY moved_on, number, id`;
  return rows.map(({ id }) => id);
}

/** It leaves alone those that a person has decided meanwhile. */
export async function markExamined(
  tx: Queries,
  ids: string[],
  outcome: Partial<LineDecision & Pick<BankLine, 'failure'>> = {},
): Promise<void> {
  if (ids.length === 0) return;
  await tx.bankLine.updateMany({ where: { id: { in: ids }, examined: false }, data: { ...outcome, examined: true } });
}
