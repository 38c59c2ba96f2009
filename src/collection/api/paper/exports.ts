import contentDisposition from 'content-disposition';
import { z } from 'zod';
import { fileResponse } from '../../../api/export-route.js';
import { dispositionOf } from '../../../api/file-name.js';
import { SHARED_REFUSALS, type Refused } from '../../../api/refusals.js';
import { guardedRoute, type Call, type Endpoint, type Route } from '../../../api/route.js';
import { sendExport } from '../../../api/send-export.js';
import { statementQuery } from '../../../contracts/ledger/requests.js';
import { partyId } from '../../../contracts/party/reference.js';
import { languageQuery } from '../../../contracts/wording.js';
import { requireOwn } from '../../../domain/access.js';
import { thingText } from '../../../messages/things.js';
import { exportLineage } from '../../../operations/report-lineage.js';
import { paperFilter, paperId } from '../../contracts/paper/requests.js';
import { actAsPdf, chooseForZip, downloadPaper, zipOf } from '../../operations/paper/download.js';

interface File {
  disposition: string;
  content: Parameters<typeof sendExport>[3];
}

/** The check of a waiting paper may replace it. */
const CHECKING: Refused[] = [...SHARED_REFUSALS.writing];

function fileRoute<Query extends z.ZodObject>(
  { query, ...endpoint }: Endpoint<never> & { query: Query },
  choose: (call: Call<never, Query, never>) => Promise<File>,
): Route {
  const type = endpoint.path.endsWith('.zip') ? 'application/zip' : 'application/pdf';
  const wire = { query: query.safeExtend(languageQuery.shape), response: fileResponse('A file', type) };
  return guardedRoute<never, Query, never>(
    { ...endpoint, permission: 'exports:read', companies: true },
    { method: 'GET', ...wire, shared: SHARED_REFUSALS.exporting },
    async (call, _request, reply) => {
      const { disposition, content } = await choose(call);
      return sendExport(call.context, reply, { 'content-type': type, 'content-disposition': disposition }, content);
    },
  );
}

export const paperExportRoutes: Route[] = [
  fileRoute(
    {
      name: 'exportPaper',
      summary: "Gives a paper as it was issued. A company's users get their own",
      path: '/v1/exports/paper.pdf',
      query: z.object({ id: paperId }),
      lineage: exportLineage('papers'),
      refuses: ['NOT_FOUND', 'PAPER_OUTDATED', ...CHECKING],
    },
    async ({ context, principal, query }) => {
      const { paper, fileName, pdf } = await downloadPaper(context, principal, query.id);
      const fallback = [paper.withdrawnAt && paper.status, paper.kind, paper.number].filter(Boolean).join('_');
      return {
        disposition: contentDisposition(fileName, { fallback: `${fallback}.pdf` }),
        content: () => Promise.resolve([pdf]),
      };
    },
  ),
  fileRoute(
    {
      name: 'exportPapers',
      summary: "Gives papers as a zip of PDFs. A company's users get their own",
      path: '/v1/exports/papers.zip',
      query: paperFilter,
      lineage: exportLineage('papers'),
      refuses: ['NOT_FOUND', ...CHECKING],
    },
    async ({ context, principal, query, reader }) => {
      const ids = await chooseForZip(context, principal, query);
      return {
        disposition: await dispositionOf({ context, reader }, 'papers.zip', query),
        content: ({ db }) => Promise.resolve(zipOf(db, ids)),
      };
    },
  ),
  fileRoute(
    {
      name: 'exportReconciliationActAsPdf',
      summary: "Gives a party's statement as a Russian reconciliation act. A company's users get their own",
      path: '/v1/exports/statement.pdf',
      query: statementQuery.extend({ partyId }),
      lineage: exportLineage('statement'),
      refuses: ['NOT_FOUND', 'DETAILS_MISSING'],
    },
    async ({ context, principal, query, reader }) => {
      requireOwn(principal, query.partyId, thingText.party({ party: query.partyId }));
      return {
        disposition: await dispositionOf({ context, reader }, 'reconciliation-act.pdf', query),
        content: async (snapshot) => [await actAsPdf(snapshot, query)],
      };
    },
  ),
];
