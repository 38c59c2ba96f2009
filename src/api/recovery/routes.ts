import { z } from 'zod';
import { approvalId } from '../../contracts/compensation/approval-event.js';
import { MAX_VALUE_BYTES } from '../../contracts/envelope.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { guid } from '../../contracts/primitives.js';
import {
  deadLetterDetails,
  deadLetterFilter,
  deadLetterId,
  deadLetterView,
  deadLetterWithWarning,
  dismissalReason,
  fieldEdits,
  redriveReport,
} from '../../contracts/recovery.js';
import { requireAccess } from '../../domain/access.js';
import { existingDeadLetter } from '../../operations/dead-letters.js';
import { dismissDeadLetter } from '../../operations/proposal/kinds/dismissal.js';
import { listDeadLetters, showDeadLetter, viewOf, viewWithWarning } from '../../recovery/dead-letters.js';
import { handlerNamed, type Recovery } from '../../recovery/recovery.js';
import { redriveOne } from '../../recovery/redrive.js';
import { readPage } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { actionRoute, writeRoute } from '../write-route.js';

const params = z.object({ id: deadLetterId });

export function recoveryRoutes(recovery: Recovery): Route[] {
  return [
    readRoute({
      name: 'listDeadLetters',
      summary: 'Lists the records that our consumers rejected, oldest first',
      path: '/v1/dead-letters',
      command: {
        usage: 'dlq list',
        flags: { aggregateId: ['aggregate', 'deal'] },
        empty: 'No dead letters.',
        columns: {
          ID: '{id}',
          At: '{at}',
          Consumer: '{consumer}',
          About: '{aggregateId}',
          Status: '{status}',
          Code: '{code}',
          Cause: '{reason}',
        },
      },
      refuses: ['CONSUMER_UNKNOWN'],
      permission: 'dead-letters:read',
      query: pageQuery.extend(deadLetterFilter.shape),
      response: pageOf(deadLetterView),
      read: ({ query }) =>
        readPage(
          {
            position: deadLetterId,
            positionOf: ({ id }) => id,
            fetch: async (after, take) => (await listDeadLetters(recovery, query, after ?? 0, take)).map(viewOf),
          },
          query,
        ),
    }),
    readRoute({
      name: 'showDeadLetter',
      summary: 'Explains a dead letter, with private fields masked',
      path: '/v1/dead-letters/:id',
      command: { usage: 'dlq show <id>', render: 'dead-letter' },
      refuses: ['NOT_FOUND', 'CONSUMER_UNKNOWN'],
      permission: 'dead-letters:read',
      params,
      response: deadLetterDetails,
      read: ({ params: { id } }) => showDeadLetter(recovery, id),
    }),
    actionRoute({
      name: 'redriveDeadLetter',
      summary: 'Gives a dead letter to its handler again',
      path: '/v1/dead-letters/:id/redrive',
      command: {
        usage: 'dlq redrive [id]',
        flags: { aggregateId: ['aggregate', 'deal'], messageId: 'message-id', payload: [], edits: [] },
      },
      refuses: [
        'NOT_FOUND',
        'CONSUMER_UNKNOWN',
        'DEAD_LETTER_CLOSED',
        'REDRIVE_NAMES_ANOTHER',
        'NOT_CORRECTABLE',
        'TWO_PEOPLE_NEEDED',
        'NO_ANSWER',
        'COMPANY_REBUILD_RUNNING',
      ],
      permission: 'dead-letters:redrive',
      params,
      body: z.object({
        payload: z.string().min(1).max(MAX_VALUE_BYTES).optional().describe('A corrected value, as JSON text'),
        edits: fieldEdits
          .optional()
          .describe('In place of a payload: new values by field. The rest is kept as it was sent'),
        messageId: guid.optional().describe('Replaces a MessageId that the producer had used already'),
        aggregateId: approvalId.optional().describe("The payload's deal or approval, if the dead letter names another"),
      }),
      response: redriveReport,
      takesPreviewId: true,
      async run({ params: { id }, body: { payload, ...ids }, principal, actor, dryRun, previewId }) {
        if (payload ?? ids.edits) {
          const { consumer } = await existingDeadLetter(recovery.context.db, id);
          requireAccess(principal, { permission: handlerNamed(recovery, consumer).editPermission ?? null });
        }
        const changes = { ...ids, payload: payload ? Buffer.from(payload) : undefined };
        return redriveOne(recovery, id, { actor, dryRun, previewId, ...changes });
      },
    }),
    writeRoute({
      name: 'dismissDeadLetter',
      summary: 'Retires a dead letter that needs no handling. If it holds payouts, that is only proposed',
      path: '/v1/dead-letters/:id/dismiss',
      command: {
        usage: 'dlq dismiss <id...>',
        makes: { Proposal: '{proposal.id}' },
        warning: [
          'Dead letter {id} stays open. {proposal.waitsFor} If it is dismissed: {dismissalWarning}',
          'Dead letter {id} stays open. {proposal.waitsFor}',
          'Warning for dead letter {id}: {dismissalWarning}',
        ],
      },
      refuses: ['NOT_FOUND', 'DEAD_LETTER_CLOSED', 'UNDECIDED'],
      permission: 'dead-letters:redrive',
      params,
      body: z.object({ reason: dismissalReason }),
      response: deadLetterWithWarning,
      shown: ({ dismissalWarning, proposal }) => [dismissalWarning, proposal?.accruals],
      act: async (work, { params: { id }, body }) => {
        await dismissDeadLetter(work, id, body.reason);
        return String(id);
      },
      render: async (tx, id) => viewWithWarning(tx, await existingDeadLetter(tx, Number(id))),
    }),
  ];
}
