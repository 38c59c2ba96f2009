import type { OrderPartiesView } from '../../contracts/party/views.js';
import { tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';

const SIDE = {
  Side: '{side}',
  Name: ['{legalName}', '{partyId}'],
  INN: '{inn}',
  KPP: '{kpp}',
  Account: '{bankDetails.account}',
  BIK: '{bankDetails.bik}',
  Bank: '{bankDetails.bank}',
  VAT: '{vatRate}',
};

export const renderOrderParties: Render<OrderPartiesView> = ({ isKept, payer, recipients }) => {
  const rows = [
    { ...payer, side: 'Payer' },
    ...recipients.map((one) => ({ ...one, side: 'Recipient', partyId: one.id })),
  ];
  return `${isKept ? 'As they were when the order left.' : 'As they stand now.'}\n\n${tableOf(SIDE, rows)}`;
};
