import type { BankDetailsView, OrderPartyView, RecordView } from '../../contracts/party/views.js';
import { grouped } from './amounts.js';
import { words } from './documents.words.js';
import { namesOf, shortId } from './names.js';
import { dayInWords } from './times.js';
import { paperOf } from './transfers.js';

export const KINDS = namesOf(['Company', 'SoleTrader', 'Person']);

export function nameOf({ id, name, isOurs, erasedAt }: RecordView): string {
  return name ?? (isOurs ? words.ourOrganisation : erasedAt ? words.erasedPerson({ id: shortId(id) }) : shortId(id));
}

export function contractOf({ contractNumber, contractDate }: OrderPartyView): string {
  if (!contractDate) return contractNumber ?? '';
  return contractNumber ? paperOf({ reference: contractNumber, paidOn: contractDate }) : dayInWords(contractDate);
}

export function vatOf({ vatRate }: Pick<OrderPartyView, 'vatRate'>): string | null {
  return vatRate === 'None' ? words.noVat : vatRate && `${grouped(vatRate)}%`;
}

export function bankOf({ bank, bik, correspondentAccount }: BankDetailsView): string {
  return words.bank({ bank, bik, account: correspondentAccount });
}
