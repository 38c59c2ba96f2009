import { asIs, joined, phrases, type Phrase } from '../language/phrase.js';

const FIELDS = phrases({
  commission: { en: 'commission', ru: 'комиссионное начисление' },
  referral: { en: 'referral', ru: 'реферальное начисление' },
  id: { api: 'id', en: 'ID', ru: 'идентификатор' },
  status: { en: 'status', ru: 'статус' },
  amount: { en: 'amount', ru: 'сумма' },
  currency: { en: 'currency', ru: 'валюта' },
  version: { en: 'version', ru: 'версия' },
  tenantId: { api: 'tenantId', en: 'agency', ru: 'агентство' },
  developerCompanyId: { api: 'developerCompanyId', en: 'developer', ru: 'застройщик' },
  partnerId: { api: 'partnerId', en: 'partner', ru: 'партнёр' },
  recipientId: { api: 'recipientId', en: 'recipient', ru: 'получатель' },
  lines: { api: 'lines', en: 'list of lines', ru: 'строки распределения' },
  paid: { api: 'paid', en: 'mark of payment', ru: 'отметка о выплате' },
  payoutOrderItemId: { api: 'payoutOrderItemId', en: 'item of a payout order', ru: 'позиция поручения' },
  receipt: { en: 'receipt', ru: 'акт поступления' },
  cancelledAt: { api: 'cancelledAt', en: 'time of cancelling', ru: 'дата отмены' },
  cancelReason: { api: 'cancelReason', en: 'reason for cancelling', ru: 'причина отмены' },
});

const pathText = phrases({
  line: { en: 'line {number}', ru: 'строка распределения {number}' },
  path: { api: '{path}', en: '{steps}', ru: '{steps}' },
});

/** A field of an accrual's record, as a person calls it. */
export function accrualFieldName(field: string): Phrase {
  const index = /^lines\[(\d+)\]$/.exec(field)?.[1];
  if (index) return pathText.line({ number: Number(index) + 1 });
  return Object.hasOwn(FIELDS, field) ? FIELDS[field as keyof typeof FIELDS]() : asIs(field);
}

/** Such as `commission.lines[0].amount`. */
export function accrualPath(path: string): Phrase {
  return pathText.path({ path, steps: joined(path.split('.').map(accrualFieldName), ', ') });
}
