import { sheetText } from '../../messages/sheets.js';
import type { Layout } from '../columns.js';

/** The columns of a spreadsheet of accruals. Each has its Russian heading, and the field of a JSON line that it fills. */
export const COLUMNS = {
  deal_id: { russian: 'Сделка', field: 'dealId' },
  type: { russian: 'Тип', field: null },
  status: { russian: 'Статус', field: 'status' },
  amount: { russian: 'Сумма', field: 'amount' },
  currency: { russian: 'Валюта', field: 'currency' },
  agency_id: { russian: 'Агентство', field: 'tenantId' },
  developer_id: { russian: 'Застройщик', field: 'developerCompanyId' },
  recipient_id: { russian: 'Получатель', field: 'partnerId', ofLine: 'recipientId' },
  line_amount: { russian: 'Сумма строки', field: 'lines', ofLine: 'amount' },
  accrual_id: { russian: 'ID начисления', field: 'id' },
  line_id: { russian: 'ID строки', field: null, ofLine: 'id' },
  version: { russian: 'Версия', field: 'version' },
  paid: { russian: 'Выплачено', field: null, ofLine: 'paid' },
  payout_item_id: { russian: 'ID позиции поручения', field: 'payoutOrderItemId', ofLine: 'payoutOrderItemId' },
  receipt_id: { russian: 'Акт поступления', field: 'receipt.id' },
  receipt_status: { russian: 'Статус акта', field: 'receipt.status' },
  cancelled_at: { russian: 'Дата отмены', field: 'cancelledAt' },
  cancel_reason: { russian: 'Причина отмены', field: 'cancelReason' },
} satisfies Record<string, Meaning>;

interface Meaning {
  russian: string;
  field: string | null;
  /** The field of a commission's distribution line. */
  ofLine?: string;
}

export type Column = keyof typeof COLUMNS;

export const COLUMN_NAMES = Object.keys(COLUMNS) as Column[];

const MEANINGS: Record<Column, Meaning> = COLUMNS;

export const ACCRUALS: Layout<Column> = {
  holds: sheetText.accruals(),
  headings: Object.fromEntries(COLUMN_NAMES.map((name) => [name, [MEANINGS[name].russian]])) as Record<
    Column,
    string[]
  >,
  required: ['deal_id', 'type', 'status', 'amount', 'currency'],
};

export function columnOfField(field: string, isOfLine: boolean): Column | undefined {
  const wanted = field === 'receipt' ? 'receipt.id' : field;
  return COLUMN_NAMES.find((name) => (isOfLine ? MEANINGS[name].ofLine : MEANINGS[name].field) === wanted);
}
