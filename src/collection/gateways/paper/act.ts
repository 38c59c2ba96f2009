import type { Content, TableCell } from 'pdfmake';
import { ACT_OPERATIONS, withDebtAndDeal } from '../../../domain/ledger/act-operations.js';
import { sumMinor } from '../../../domain/money.js';
import { amountOf, type ActFigures, type ActLine, type Heading } from '../../domain/paper/content.js';
import { amountCell, date, headings, paragraph, signatures, spanning, table, typed, underContract } from './parts.js';
import { inFiguresAndWords } from './sums.js';

/** The party fills in its own two columns. */
export function act({ we, they }: Heading, figures: ActFigures): Content[] {
  const { currency, from, to, openingMinor, lines } = figures;
  const cells = (debit: bigint, credit: bigint, bold = false): TableCell[] =>
    [debit, credit, 0n, 0n].map((one) => (one > 0n ? amountCell(one, currency, bold) : ''));
  const balance = (title: string, amountMinor: bigint): TableCell[] => [
    ...spanning(title, 2),
    ...(amountMinor === 0n ? [amountCell(0n, currency, true), '', '', ''] : cells(amountMinor, -amountMinor, true)),
  ];
  const debitsMinor = sumMinor(lines.filter(({ amountMinor }) => amountMinor > 0n));
  const closingMinor = amountOf(figures);
  const [creditor, amountMinor] =
    closingMinor > 0n ? [`Стороны 1 (${we.name})`, closingMinor] : [`Стороны 2 (${they.name})`, -closingMinor];
  const conclusion =
    closingMinor === 0n
      ? 'задолженность отсутствует'
      : `задолженность в пользу ${creditor} составляет ${inFiguresAndWords({ amountMinor, currency })}`;
  return [
    paragraph(
      `Стороны составили настоящий акт о том, что за период с ${date(from)} по ${date(to)} расчёты по возврату вознаграждений${underContract(they)} в валюте ${currency} таковы:`,
    ),
    table(
      ['auto', '*', 'auto', 'auto', 70, 70],
      [
        [
          ...spanning('', 2),
          ...spanning('По данным Стороны 1', 2, { noWrap: true }),
          ...spanning('По данным Стороны 2', 2),
        ],
        headings('Дата', 'Документ', 'Дебет', 'Кредит', 'Дебет', 'Кредит'),
        balance('Сальдо начальное', openingMinor),
        ...lines.map((line) => [
          date(line.postedOn),
          { text: typed(documentOf(line)) },
          ...cells(line.amountMinor, -line.amountMinor),
        ]),
        [...spanning('Обороты за период', 2), ...cells(debitsMinor, debitsMinor - sumMinor(lines), true)],
        balance('Сальдо конечное', closingMinor),
      ],
      2,
    ),
    paragraph(`По данным Стороны 1 на ${date(to)} ${conclusion}.`),
    signatures(we, they),
  ];
}

function documentOf({ kind, reference, documentDate, code, dealId }: ActLine): string {
  const document = [ACT_OPERATIONS[kind], reference, `от ${date(documentDate)}`].filter(Boolean).join(' ');
  return withDebtAndDeal(document, { code, dealId });
}
