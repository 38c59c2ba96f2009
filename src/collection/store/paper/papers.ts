import { dayOf, type Day } from '../../../domain/ledger/days.js';
import { found } from '../../../domain/refusal.js';
import type { Queries } from '../../../store/database.js';
import type { PaperSending, Prisma } from '../../../store/generated/client.js';
import { paperText } from '../../messages/papers.js';

// A party's lock guards its papers.

const READ = { omit: { pdf: true }, include: { sendings: { orderBy: { recordedAt: 'asc' } } } } as const;

type Row = Prisma.PaperGetPayload<typeof READ>;
type Days = { issuedOn: Day } & Record<'periodFrom' | 'periodTo' | 'sentOn', Day | null>;

/** Without its PDF. */
export type Paper = Omit<Row, keyof Days> & Days;
export type PaperWhere = Prisma.PaperWhereInput;
export type NewPaper = Prisma.PaperCreateManyInput;

function withDays({ issuedOn, periodFrom, periodTo, sentOn, ...row }: Row): Paper {
  const period = { periodFrom: periodFrom && dayOf(periodFrom), periodTo: periodTo && dayOf(periodTo) };
  return { ...row, ...period, issuedOn: dayOf(issuedOn), sentOn: sentOn && dayOf(sentOn) };
}

/** The newest first. */
export async function findPapers(db: Queries, where: PaperWhere, take?: number): Promise<Paper[]> {
  return (await db.paper.findMany({ ...READ, where, orderBy: { number: 'desc' }, ...(take && { take }) })).map(
    withDays,
  );
}

/** By its ID or its number. */
export function paperNamed(id: string): PaperWhere {
  return /^\d{1,18}$/.test(id) ? { number: BigInt(id) } : { id };
}

export async function existingPaper(db: Queries, id: string): Promise<Paper> {
  const [paper] = await findPapers(db, paperNamed(id));
  return found(paper, paperText.paper({ paper: id }));
}

/** Null once it is erased. */
export async function pdfOf(db: Queries, id: string): Promise<Buffer | null> {
  const { pdf } = await db.paper.findUniqueOrThrow({ where: { id }, select: { pdf: true } });
  return pdf && Buffer.from(pdf);
}

/** The number is printed on the paper, so it is taken before the row is written. */
export async function nextPaperNumber(tx: Queries): Promise<bigint> {
  const [{ number }] = await tx.$queryRaw<[{ number: bigint }]>`SELECT nextval('paper_number_seq') AS number`;
  return number;
}

export async function insertPaper(tx: Queries, paper: NewPaper): Promise<void> {
  await tx.paper.createMany({ data: paper });
}

export async function updatePaper(tx: Queries, id: string, data: Prisma.PaperUpdateManyMutationInput): Promise<void> {
  await tx.paper.updateMany({ where: { id }, data });
}

export async function insertSending(tx: Queries, sending: PaperSending): Promise<void> {
  await tx.paperSending.createMany({ data: sending });
}
