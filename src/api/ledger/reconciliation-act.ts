import escapeHtml from 'escape-html';
import type { StatementLine, StatementView } from '../../contracts/ledger/views.js';
import { ACT_OPERATIONS, referenceForParty, withDebtAndDeal } from '../../domain/ledger/act-operations.js';
import { FIRST_DAY, type Day } from '../../domain/ledger/days.js';
import { formatAmount } from '../../domain/money.js';

// «Акт сверки взаимных расчётов»: a statement as the page that both sides sign. The party fills in its own columns.

const STYLE = `
  @page { size: A4 landscape; margin: 15mm }
  body { font: 10pt Arial, sans-serif; max-width: 270mm; margin: auto }
  h1, h1 + p { text-align: center }
  table { width: 100%; border-collapse: collapse }
  tr { break-inside: avoid }
  th, td { border: 1px solid; padding: 2px 6px; text-align: left; overflow-wrap: anywhere }
  td:first-child, td:nth-last-child(-n + 4) { white-space: nowrap }
  td:nth-last-child(-n + 4) { text-align: right; min-width: 25mm }
  footer { display: flex; gap: 20mm; margin-top: 12mm; break-inside: avoid }
  footer p { flex: 1; line-height: 3 }`;

const date = (day: Day): string => day.split('-').reverse().join('.');

const isZero = (amount: string): boolean => !/[1-9]/.test(amount);

const number = (amount: string): string =>
  amount.replace(/\d+/, (whole) => BigInt(whole).toLocaleString('ru')).replace('.', ',');

const amountCells = (debit: string, credit: string): string =>
  [debit, credit, '0', '0'].map((amount) => `<td>${isZero(amount) ? '' : number(amount)}</td>`).join('');

const totalRow = (title: string, debit: string, credit: string): string =>
  `<tr><th colspan="2">${title}</th>${amountCells(debit, credit)}</tr>`;

function balanceRow(title: string, balance: string): string {
  return balance.startsWith('-') ? totalRow(title, '0', balance.slice(1)) : totalRow(title, balance, '0');
}

function lineRow({ postedOn, documentDate, kind, reference, debit, credit, ...line }: StatementLine): string {
  const paper = [referenceForParty(reference), `от ${date(documentDate)}`].filter(Boolean).join(' ');
  const document = escapeHtml(withDebtAndDeal(`${ACT_OPERATIONS[kind]} (${paper})`, line));
  return `<tr><td>${date(postedOn)}</td><td>${document}</td>${amountCells(debit, credit)}</tr>`;
}

export function reconciliationAct(statement: StatementView, names: Record<'we' | 'they', string>): string {
  const { currency, to, opening, lines, closing } = statement;
  const from = statement.from === FIRST_DAY ? (lines[0]?.postedOn ?? to) : statement.from;
  const [we, they] = [escapeHtml(names.we), escapeHtml(names.they)];
  const turnover = (side: 'debit' | 'credit'): string =>
    formatAmount({ currency, amountMinor: lines.reduce((sum, line) => sum + BigInt(line[side].replace('.', '')), 0n) });
  const conclusion = isZero(closing)
    ? 'задолженность отсутствует'
    : `задолженность в пользу ${closing.startsWith('-') ? they : we} составляет ${number(closing.replace('-', ''))} ${currency}`;
  const signature = (name: string): string => `<p>От ${name}<br>____________ / ____________________ /<br>М. П.</p>`;
  return `<!doctype html>
<html lang="ru">
<meta charset="utf-8">
<title>Акт сверки взаимных расчётов: ${they}</title>
<style>${STYLE}</style>
<h1>Акт сверки взаимных расчётов</h1>
<p>за период с ${date(from)} по ${date(to)} между ${we} и ${they}</p>
<p>Стороны составили настоящий акт о том, что расчёты по возврату вознаграждений в валюте ${currency} таковы:</p>
<table>
<thead>
<tr><th rowspan="2">Дата</th><th rowspan="2">Документ</th><th colspan="2">По данным ${we}</th><th colspan="2">По данным ${they}</th></tr>
<tr><th>Дебет</th><th>Кредит</th><th>Дебет</th><th>Кредит</th></tr>
</thead>
${balanceRow('Сальдо начальное', opening)}
${lines.map(lineRow).join('\n')}
${totalRow('Обороты за период', turnover('debit'), turnover('credit'))}
${balanceRow('Сальдо конечное', closing)}
</table>
<p>По данным ${we} на ${date(to)} ${conclusion}.</p>
<footer>${signature(we)}${signature(they)}</footer>
</html>
`;
}
