import type { Content, Size, TableCell } from 'pdfmake';
import type { Branch } from '../../../domain/accrual/accrual.js';
import type { Day } from '../../../domain/ledger/days.js';
import { day } from '../../../language/formats.js';
import type { DebtOrigin } from '../../domain/paper/content.js';
import type { Side } from '../../domain/paper/details.js';
import { inFigures } from './sums.js';

// What every paper is made of.

/** An unbroken run of more letters would push its column off the page. */
const LONG_WORD = /(\S{38,})/u;

export const date = (isoDay: Day): string => day('ru', isoDay);

/** For whatever people have typed. The font draws a control character as a box. */
export function typed(text: string): Content[] {
  const pieces = text
    .normalize()
    .replace(/\p{Cc}+/gu, ' ')
    .replace(/\p{Cf}/gu, '')
    .split(LONG_WORD);
  return pieces.map((piece, index) => (index % 2 ? { text: piece, wordBreak: 'break-all' } : piece));
}

export function paragraph(text: string): Content {
  return { text: typed(text), margin: [0, 0, 0, 6] };
}

export function sides(...both: [string, Side][]): Content {
  const columns = both.map(([role, { name, inn, kpp, ogrn, address }]): Content => {
    const numbers = { ИНН: inn, КПП: kpp, [ogrn?.length === 15 ? 'ОГРНИП' : 'ОГРН']: ogrn };
    const known = Object.entries(numbers).flatMap(([label, number]) => (number ? `${label}\u00a0${number}` : []));
    const lines = [known.join(', '), address].flatMap((line) => (line ? { text: typed(line) } : []));
    return [{ text: role, color: '#555555' }, { text: typed(name), bold: true }, ...lines];
  });
  return { columns, columnGap: 24, fontSize: 9, margin: [0, 0, 0, 14] };
}

/** With a space before it, or nothing if no contract is known. */
export function underContract({ contractNumber, contractDate }: Side): string {
  const known = [
    contractNumber && `№\u00a0${contractNumber.replace(/^№\s*/, '')}`,
    contractDate && `от ${date(contractDate)}`,
  ];
  return known.some(Boolean) ? ` по договору ${known.filter(Boolean).join(' ')}` : '';
}

const REWARDS: Record<Branch, string> = { commission: 'Комиссия', referral: 'Реферальное вознаграждение' };

export function rewardFor({ branch, dealId }: { branch: Branch; dealId: string }): string {
  return `${REWARDS[branch]} по сделке ${dealId}`;
}

export function originOf({ branch, dealId, reference, raisedOn }: DebtOrigin): string {
  return branch && dealId ? rewardFor({ branch, dealId }) : `${reference ?? ''} от ${date(raisedOn)}`;
}

/** Null is a dash. */
export function amountCell(amountMinor: bigint | null, currency: string, bold = false): TableCell {
  const text = amountMinor === null ? '—' : inFigures({ amountMinor, currency });
  return { text, alignment: 'right', noWrap: true, bold };
}

export function spanning(text: string, colSpan: number, more: object = {}): TableCell[] {
  return [{ text: typed(text), colSpan, bold: true, ...more }, ...Array<TableCell>(colSpan - 1).fill('')];
}

export function headings(...texts: string[]): TableCell[] {
  return texts.map((text) => ({ text, bold: true }));
}

/** Its headings are repeated on each page. */
export function table(widths: Size[], body: TableCell[][], headerRows = 1): Content {
  return {
    table: { widths, body, headerRows, keepWithHeaderRows: 1, dontBreakRows: true },
    layout: { hLineWidth: () => 0.5, vLineWidth: () => 0.5 },
    fontSize: 8,
    margin: [0, 2, 0, 8],
  };
}

export function signatures(...signers: Side[]): Content {
  const columns = signers.map(({ name }): Content => [
    { text: typed(name) },
    { text: '________________ / ______________________ /', margin: [0, 18, 0, 0] },
    { text: 'подпись, фамилия и должность', fontSize: 7, color: '#555555' },
  ]);
  return { columns, columnGap: 24, margin: [0, 12, 0, 0], unbreakable: true };
}
