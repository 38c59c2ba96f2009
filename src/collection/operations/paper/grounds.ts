import { hash } from 'node:crypto';
import { OUR_ID } from '../../../domain/party/party.js';
import { Refusal } from '../../../domain/refusal.js';
import { joined, type Phrase } from '../../../language/phrase.js';
import type { Books } from '../../../operations/ledger/reports.js';
import type { Queries } from '../../../store/database.js';
import { currentDetailsOf } from '../../../store/party/bank-details.js';
import { findParties } from '../../../store/party/known.js';
import {
  detailsFor,
  missingDetails,
  type Details,
  type Known,
  type MissingDetail,
} from '../../domain/paper/details.js';
import type { PaperKind } from '../../domain/paper/paper.js';
import { paperText } from '../../messages/papers.js';
import { findDebts } from '../../store/paper/books.js';
import type { Paper } from '../../store/paper/papers.js';
import { readAct, readSetOff } from './figures.js';

// A paper keeps digests of what it rests on. Reading that again tells whether it is still true.

export function digestOf(facts: unknown): string {
  const text = JSON.stringify(facts, (_key, value: unknown) => (typeof value === 'bigint' ? String(value) : value));
  return hash('sha256', text, 'base64');
}

export async function readKnown(db: Queries, partyId: string): Promise<Known> {
  const parties = await findParties(db, [OUR_ID, partyId]);
  const account = (await currentDetailsOf(db, [OUR_ID])).get(OUR_ID);
  return { we: parties.get(OUR_ID), they: parties.get(partyId), account };
}

export function sayMissing(details: readonly MissingDetail[]): Phrase {
  return paperText.missing({
    details: joined(
      details.map((detail) => paperText[detail]()),
      ', ',
    ),
  });
}

export async function requireDetails(db: Queries, kind: PaperKind, partyId: string): Promise<Details> {
  const known = await readKnown(db, partyId);
  const details = detailsFor(kind, known);
  if (!details) throw new Refusal('conflict', 'REWARDS_DETAILS_MISSING', sayMissing(missingDetails(kind, known)));
  return details;
}

/** What a letter rests on. */
export async function stateOfDebts(db: Queries, ids: readonly string[]): Promise<unknown> {
  return (await findDebts(db, ids)).map((debt) => [
    ...[debt.id, debt.owedMinor, debt.repaidMinor, debt.writtenOffMinor, debt.reservedMinor],
    debt.disputedAt !== null,
  ]);
}

export async function hasSameDetails(db: Queries, { kind, partyId, detailsDigest }: Paper): Promise<boolean> {
  return digestOf(detailsFor(kind, await readKnown(db, partyId))) === detailsDigest;
}

export async function isStillTrue(books: Books, paper: Paper): Promise<boolean> {
  return (await hasSameDetails(books.db, paper)) && digestOf(await groundsOf(books, paper)) === paper.figuresDigest;
}

async function groundsOf(books: Books, paper: Paper): Promise<unknown> {
  const { orderId, periodFrom: from, periodTo: to } = paper;
  if (from && to) return readAct(books, { ...paper, from, to });
  if (orderId) return (await readSetOff(books.db, { ...paper, orderId }))?.figures ?? null;
  return stateOfDebts(books.db, paper.debtIds);
}
