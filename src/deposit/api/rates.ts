import { z } from 'zod';
import { readRoute, type Route } from '../../api/route.js';
import { writeRoute } from '../../api/write-route.js';
import { currency } from '../../contracts/primitives.js';
import { found } from '../../domain/refusal.js';
import { newRate, rateView } from '../contracts/routing.js';
import { depositText } from '../messages/deposits.js';
import { setRate, viewRate } from '../operations/rates.js';
import type { DepositSettings } from '../operations/settings.js';
import { findRate, listRates } from '../store/rates.js';

export const rateRoutes = ({ rateMaxAgeMs }: DepositSettings): Route[] => [
  readRoute({
    name: 'listEurRates',
    summary: 'Lists the EUR rates',
    path: '/v1/eur-rates',
    permission: 'velocity:read',
    companies: true,
    response: z.object({ items: z.array(rateView) }),
    read: async ({ context }) => ({ items: (await listRates(context.db)).map((rate) => viewRate(rate, rateMaxAgeMs)) }),
  }),
  writeRoute({
    name: 'setEurRate',
    summary: "Sets a currency's EUR rate, for deposits created from now on",
    method: 'PUT',
    path: '/v1/eur-rates/:currency',
    permission: 'rates:write',
    params: z.object({ currency }),
    body: newRate,
    response: rateView,
    act: (work, { params, body }) => setRate(work, params.currency, body.rate),
    render: async (tx, code) =>
      viewRate(found(await findRate(tx, code), depositText.rate({ currency: code })), rateMaxAgeMs),
  }),
];
