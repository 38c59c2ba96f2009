import { z } from 'zod';
import { readPage } from '../../../api/paging.js';
import { answerWithProgress } from '../../../api/progress.js';
import { SHARED_REFUSALS } from '../../../api/refusals.js';
import { guardedRoute, readRoute, type Route } from '../../../api/route.js';
import { writeRoute } from '../../../api/write-route.js';
import { pageOf, pageQuery } from '../../../contracts/http.js';
import { yesOrNo } from '../../../contracts/primitives.js';
import { word } from '../../../language/phrase.js';
import { reportLineage } from '../../../operations/report-lineage.js';
import {
  paperFilter,
  paperId,
  papersToMake,
  sending,
  sendingOfMany,
  withdrawal,
  withdrawalOfMany,
} from '../../contracts/paper/requests.js';
import { countOfPapers, madePapers, paperView } from '../../contracts/paper/views.js';
import { paperText } from '../../messages/papers.js';
import { requireMail, sendPapers, withdrawMistaken } from '../../operations/paper/by-person.js';
import { makePapers } from '../../operations/paper/make-all.js';
import { matching, showPaper, viewPapers, visibleTo } from '../../operations/paper/views.js';
import { findPapers } from '../../store/paper/papers.js';

const params = z.object({ id: paperId });
const dryRunQuery = z.object({ dryRun: yesOrNo.default(false).describe('Says what would be made') });

const STATUS = ['Queued for mail{isQueuedForMail?}', '{status}'];
const MAIL_REFUSALS = ['CANNOT_MAIL', 'IN_SHADOW'] as const;
const SENDING_REFUSALS = ['NOT_FOUND', 'PAPER_OUTDATED', 'PAPER_WITHDRAWN', ...MAIL_REFUSALS] as const;
const WITHDRAWAL_REFUSALS = ['NOT_FOUND', 'PAPER_WITHDRAWN', 'LETTER_WAITING'] as const;

const counted = {
  response: countOfPapers,
  render: (_tx: unknown, count: string): Promise<{ papers: number }> => Promise.resolve({ papers: Number(count) }),
};

const readRoutes: Route[] = [
  readRoute({
    name: 'listPapers',
    summary: "Lists papers, the newest first. A company's users get their own",
    path: '/v1/papers',
    lineage: reportLineage('papers'),
    command: {
      usage: 'paper list',
      export: 'papers',
      empty: 'No paper matches.',
      columns: {
        ...{ Number: '{number}', Kind: '{kind}', Party: '{party}', Amount: '{amount} {currency}' },
        ...{ Issued: '{issuedOn}', Status: STATUS, Sent: '{sentOn}' },
      },
    },
    permission: 'ledger:read',
    companies: true,
    query: pageQuery.extend(paperFilter.shape),
    response: pageOf(paperView),
    read: ({ context: { db }, principal, query }) =>
      readPage(
        {
          position: z.string().regex(/^\d{1,18}$/),
          positionOf: ({ number }) => number,
          async fetch(after, take) {
            const where = { ...matching(query), ...(after && { number: { lt: BigInt(after) } }) };
            return viewPapers(db, principal, await findPapers(db, visibleTo(principal, where), take));
          },
        },
        query,
      ),
  }),
  readRoute({
    name: 'getPaper',
    summary: "Shows a paper, with when and how it was sent. A company's users get their own",
    path: '/v1/papers/:id',
    command: {
      usage: 'paper show <paper>',
      export: 'paper',
      notes: 'sendings',
      columns: {
        ...{ Number: '{number}', Kind: '{kind}', Party: '{party}', Amount: '{amount} {currency}' },
        About: ['{from} to {to}', 'Up to {to}', 'Payout order {orderId}', 'Debts {debtIds}'],
        Issued: ['{issuedOn} by {issuedBy}', '{issuedOn}'],
        Status: ['{status} by {withdrawnBy}: {reason}', ...STATUS],
        Replaces: '{replacesId}',
      },
    },
    permission: 'ledger:read',
    companies: true,
    refuses: ['NOT_FOUND'],
    params,
    response: paperView,
    read: ({ context, principal, params: { id } }) => showPaper(context.db, principal, id),
  }),
];

function makeRoute(isMailOn: boolean): Route {
  return guardedRoute<never, typeof dryRunQuery, typeof papersToMake>(
    {
      name: 'makePapers',
      summary: 'Makes a paper for each party that is due one, and can mail them. A repeat makes no second set',
      path: '/v1/papers',
      command: { usage: 'paper make', export: 'papers', render: 'made-papers' },
      permission: 'collection:write',
      refuses: ['NOT_FOUND', 'DETAILS_MISSING', 'ORDER_NOT_SENT', ...MAIL_REFUSALS],
    },
    {
      method: 'POST',
      query: dryRunQuery,
      body: papersToMake,
      response: { 200: madePapers },
      shared: SHARED_REFUSALS.writing,
    },
    async ({ context, actor, reader, body, query: { dryRun } }, request, reply) => {
      if (body.mail) await requireMail(context.db, isMailOn);
      const phase = word(reader, paperText.making());
      return answerWithProgress(request, reply, phase, (report) => {
        const progress = (done: number): void => report(phase, done);
        return makePapers(context, body, { actor, dryRun, progress });
      });
    },
  );
}

export function paperRoutes(isMailOn: boolean): Route[] {
  return [
    ...readRoutes,
    makeRoute(isMailOn),
    writeRoute({
      name: 'sendPaper',
      summary: 'Mails a paper now, or records that it was sent by post or by hand',
      path: '/v1/papers/:id/send',
      command: { usage: 'paper send <paper...>', flags: { way: 'by' } },
      permission: 'collection:write',
      refuses: SENDING_REFUSALS,
      params,
      body: sending,
      response: paperView,
      async act(work, { params: { id }, body }) {
        if (body.way === 'Mail') await requireMail(work.tx, isMailOn);
        await sendPapers(work, [id], body);
      },
      render: (tx, id, { principal }) => showPaper(tx, principal, id),
    }),
    writeRoute({
      name: 'sendPapers',
      summary: 'Does the same for several papers, all or none',
      path: '/v1/papers/send',
      permission: 'collection:write',
      refuses: SENDING_REFUSALS,
      body: sendingOfMany,
      ...counted,
      async act(work, { body: { ids, ...body } }) {
        if (body.way === 'Mail') await requireMail(work.tx, isMailOn);
        return String(await sendPapers(work, ids, body));
      },
    }),
    writeRoute({
      name: 'withdrawPaper',
      summary: 'Withdraws a mistaken paper. It stays on record, and what it was due for is due again',
      path: '/v1/papers/:id/withdraw',
      command: { usage: 'paper withdraw <paper...>' },
      permission: 'collection:write',
      refuses: WITHDRAWAL_REFUSALS,
      params,
      body: withdrawal,
      response: paperView,
      async act(work, { params: { id }, body }) {
        await withdrawMistaken(work, [id], body.reason);
      },
      render: (tx, id, { principal }) => showPaper(tx, principal, id),
    }),
    writeRoute({
      name: 'withdrawPapers',
      summary: 'Withdraws several papers, all or none',
      path: '/v1/papers/withdraw',
      permission: 'collection:write',
      refuses: WITHDRAWAL_REFUSALS,
      body: withdrawalOfMany,
      ...counted,
      act: (work, { body }) => withdrawMistaken(work, body.ids, body.reason).then(String),
    }),
  ];
}
