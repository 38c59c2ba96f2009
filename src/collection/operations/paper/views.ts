import { dayOf, FIRST_DAY } from '../../../domain/ledger/days.js';
import { viewMoney } from '../../../domain/money.js';
import { found } from '../../../domain/refusal.js';
import type { Principal } from '../../../domain/access.js';
import { companyNamer } from '../../../operations/company/show.js';
import type { Queries } from '../../../store/database.js';
import type { PaperFilter } from '../../contracts/paper/requests.js';
import type { PaperView } from '../../contracts/paper/views.js';
import { paperText } from '../../messages/papers.js';
import { mailsOfPapers } from '../../store/mail/mails.js';
import { findPapers, paperNamed, type Paper, type PaperWhere } from '../../store/paper/papers.js';

type Viewer = Pick<Principal, 'companyId'>;

export function matching({ status, kind, partyId, currency, orderId, from, to }: PaperFilter): PaperWhere {
  return {
    ...(status && { status }),
    ...(kind && { kind }),
    ...(partyId && { partyId }),
    ...(currency && { currency }),
    ...(orderId && { orderId }),
    ...(from && { periodFrom: new Date(from) }),
    ...(to && { periodTo: new Date(to) }),
  };
}

/** A company's users see what was sent to it and what waits, except a claim, on which a person has yet to decide. */
export function visibleTo({ companyId }: Viewer, where: PaperWhere): PaperWhere {
  const isTheirs: PaperWhere[] = [{ sentOn: { not: null } }, { status: 'Waiting', kind: { not: 'Claim' } }];
  return companyId === null ? where : { AND: [where, { partyId: companyId, OR: isTheirs }] };
}

export async function visiblePaper(db: Queries, viewer: Viewer, id: string): Promise<Paper> {
  return found((await findPapers(db, visibleTo(viewer, paperNamed(id))))[0], paperText.paper({ paper: id }));
}

export async function viewPapers(db: Queries, viewer: Viewer, papers: Paper[]): Promise<PaperView[]> {
  const nameParty = await companyNamer(
    db,
    papers.map(({ partyId }) => partyId),
  );
  const mails = await mailsOfPapers(
    db,
    papers.map(({ id }) => id),
  );
  const forStaff = (text: string | null): string | null => (viewer.companyId === null ? text : null);
  return papers.map(({ id, kind, status, debtIds, orderId, replacesId, issuedOn, sentOn, ...paper }) => ({
    ...{ id, number: String(paper.number), kind, status, party: nameParty(paper.partyId), ...viewMoney(paper) },
    ...{ debtIds, orderId, from: paper.periodFrom === FIRST_DAY ? null : paper.periodFrom, to: paper.periodTo },
    ...{ replacesId, issuedOn, issuedBy: forStaff(paper.issuedBy), sentOn },
    sendings: paper.sendings.map(({ way, sentOn, reference, recordedBy, recordedAt }) => ({
      ...{ way, sentOn: dayOf(sentOn), reference: forStaff(reference) },
      ...{ recordedBy: forStaff(recordedBy), recordedAt: recordedAt.toISOString() },
    })),
    isQueuedForMail: mails.some((mail) => mail.paperId === id && mail.status === 'Queued'),
    withdrawnAt: paper.withdrawnAt?.toISOString() ?? null,
    ...{ withdrawnBy: forStaff(paper.withdrawnBy), reason: forStaff(paper.reason), isErased: paper.erasedAt !== null },
  }));
}

export async function showPaper(db: Queries, viewer: Viewer, id: string): Promise<PaperView> {
  const [view] = (await viewPapers(db, viewer, [await visiblePaper(db, viewer, id)])) as [PaperView];
  return view;
}
