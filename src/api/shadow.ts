import { z } from 'zod';
import { pageOf, pageQuery } from '../contracts/http.js';
import { guid } from '../contracts/primitives.js';
import {
  comparisonFilter,
  comparisonView,
  differenceChoice,
  explanationCount,
  newExplanation,
  shadowReport,
} from '../contracts/shadow/report.js';
import { explainDifferences, withdrawExplanations } from '../operations/shadow/explain.js';
import { momentOf, reportShadowRun, selectionOf, type ShadowRun } from '../operations/shadow/report.js';
import { viewComparison } from '../operations/shadow/views.js';
import { listComparisons, type Comparison, type ComparisonPosition } from '../store/shadow/comparison.js';
import { mapPage, readPage } from './paging.js';
import { readRoute, type Route } from './route.js';
import { writeRoute } from './write-route.js';

const reading = { refuses: ['NOT_IN_SHADOW'], permission: 'deals:read' } as const;

const explaining = {
  refuses: ['NOT_FOUND', 'NOT_IN_SHADOW'],
  permission: 'shadow:write',
  response: explanationCount,
  render: (_tx: unknown, count: string) => Promise.resolve({ count: Number(count) }),
} as const;

export function shadowRoutes(run: ShadowRun): Route[] {
  return [
    readRoute({
      ...reading,
      name: 'showShadowReport',
      summary: 'Compares this service with the old consumer, and says whether it is safe to cut over',
      path: '/v1/shadow/report',
      command: { usage: 'shadow report', render: 'shadow-report' },
      query: z.object({
        differences: z.coerce.number().int().min(0).max(200).default(20).describe('How many unexplained ones to show'),
      }),
      response: shadowReport,
      read: ({ context, query }) => reportShadowRun(context.db, run, query.differences),
    }),
    readRoute({
      ...reading,
      name: 'listComparisons',
      summary: 'Lists what the old consumer and this service did with each accrual, deal by deal',
      path: '/v1/shadow/comparisons',
      command: {
        usage: 'shadow list',
        empty: 'No accrual matches.',
        switches: {
          unexplained: { means: 'Only differences that are not explained', field: 'explained', value: 'false' },
        },
        columns: {
          Deal: ['{dealId}', 'accrual {accrualId}'],
          Accrual: '{branch}',
          Amount: ['{amount} {currency}', '{amount}'],
          Verdict: '{verdict}',
          Cause: '{meaning}',
          Explanation: '{explanation.note}',
        },
      },
      query: pageQuery.extend(comparisonFilter.shape),
      response: pageOf(comparisonView),
      async read({ context: { db }, query }) {
        const moment = await momentOf(db, run);
        const page = await readPage<Comparison, ComparisonPosition>(
          {
            position: z.tuple([guid, guid]),
            positionOf: ({ place, accrualId }) => [place, accrualId],
            fetch: (after, take) => listComparisons(db, moment, selectionOf(query), after, take),
          },
          query,
        );
        return mapPage(page, viewComparison);
      },
    }),
    writeRoute({
      ...explaining,
      name: 'explainDifferences',
      summary: "Marks a deal's differences, or all with one cause, as explained",
      path: '/v1/shadow/explanations',
      command: { usage: 'shadow explain' },
      body: newExplanation,
      act: async (work, { body }) => String(await explainDifferences(work, run, body)),
    }),
    writeRoute({
      ...explaining,
      name: 'withdrawExplanations',
      summary: 'Takes explanations back, so that their differences stand against the cut-over again',
      path: '/v1/shadow/explanations/withdraw',
      command: { usage: 'shadow unexplain' },
      body: differenceChoice,
      act: async (work, { body }) => String(await withdrawExplanations(work, run, body)),
    }),
  ];
}
