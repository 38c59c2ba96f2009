import type { BankDetailsView, OrderPartyView, RecordView } from '../../contracts/party/views.js';
import { shortId } from './names.js';
import { dayInWords } from './times.js';

export const KINDS = { Company: 'Company', SoleTrader: 'Sole trader', Person: 'Private person' };

export function nameOf({ id, name, isOurs, erasedAt }: RecordView): string {
  return name ?? (isOurs ? 'Our organisation' : erasedAt ? `Erased person ${shortId(id)}` : shortId(id));
}

export function contractOf({ contractNumber, contractDate }: OrderPartyView): string {
  return [contractNumber, contractDate && dayInWords(contractDate)].filter(Boolean).join(' of ');
}

export function vatOf({ vatRate }: OrderPartyView): string | null {
  return vatRate === null || vatRate === 'None' ? vatRate : `${vatRate}%`;
}

export function bankOf({ bank, bik, correspondentAccount }: BankDetailsView): string {
  return `${bank}, BIK ${bik}, correspondent account ${correspondentAccount}`;
}
