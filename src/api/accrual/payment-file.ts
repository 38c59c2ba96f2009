import contentDisposition from 'content-disposition';
import { yesOrNo } from '../../contracts/primitives.js';
import { languageQuery } from '../../contracts/wording.js';
import { requireAccess } from '../../domain/access.js';
import { FILE_ENCODING } from '../../domain/bank/payment-file.js';
import { readPaymentFile } from '../../operations/bank/payment-file.js';
import { fileResponse } from '../export-route.js';
import { idParams } from '../paging.js';
import { SHARED_REFUSALS } from '../refusals.js';
import { guardedRoute, type Route } from '../route.js';
import { sendExport } from '../send-export.js';

const TYPE = `text/plain; charset=${FILE_ENCODING}`;

const query = languageQuery.extend({
  copy: yesOrNo.optional().describe('Asks for a file on which the bank has acted, as a copy'),
});

export const paymentFileRoute: Route = guardedRoute<typeof idParams, typeof query, never>(
  {
    name: 'getPaymentFile',
    summary: 'Gives the 1CClientBankExchange file of an exported order, always the same. Needs parties:read too',
    path: '/v1/payout-orders/:id/payment-file.txt',
    refuses: ['DETAILS_MISSING', 'FILE_USED', 'NOT_FOUND'],
    permission: 'payouts:write',
    params: idParams,
  },
  {
    method: 'GET',
    query,
    response: fileResponse('A payment file', TYPE),
    shared: SHARED_REFUSALS.exporting,
  },
  ({ context, principal, params: { id }, query: { copy = false } }, _request, reply) => {
    requireAccess(principal, { permission: 'parties:read' });
    const headers = { 'content-type': TYPE, 'content-disposition': contentDisposition(`1c_to_kl_${id}.txt`) };
    return sendExport(context, reply, headers, async ({ db }) => [await readPaymentFile(db, id, copy)]);
  },
);
