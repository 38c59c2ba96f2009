import type { Content, TableCell } from 'pdfmake';
import { currencySign } from '../../../language/formats.js';
import { amountOf, type Heading, type SetOffFigures } from '../../domain/paper/content.js';
import {
  amountCell,
  headings,
  originOf,
  paragraph,
  rewardFor,
  signatures,
  table,
  typed,
  underContract,
} from './parts.js';
import { inFiguresAndWords } from './sums.js';

interface Claim {
  text: string;
  beforeMinor: bigint;
  amountMinor: bigint;
}

export function setOff({ we, they }: Heading, figures: SetOffFigures): Content[] {
  const { currency } = figures;
  const sum = (amountMinor: bigint): string => inFiguresAndWords({ amountMinor, currency });
  const ours = figures.debts.map((debt) => ({ ...debt, text: `${debt.code}. ${originOf(debt)}` }));
  const theirs = figures.payables.map((payable) => ({ ...payable, text: rewardFor(payable) }));
  const setOffMinor = amountOf(figures);
  const before = (claims: Claim[]): bigint => claims.reduce((all, { beforeMinor }) => all + beforeMinor, 0n);
  const row = ({ text, beforeMinor, amountMinor }: Claim, bold = false): TableCell[] => [
    { text: typed(text), bold },
    ...[beforeMinor, amountMinor, beforeMinor - amountMinor].map((one) => amountCell(one, currency, bold)),
  ];
  const listed = (title: string, claims: Claim[]): Content =>
    table(
      ['*', 'auto', 'auto', 'auto'],
      [
        headings(title, 'До\u00a0зачёта', 'Зачтено', 'Остаток'),
        ...claims.map((claim) => row(claim)),
        row(
          { text: `Итого, ${currencySign('ru', currency)}`, beforeMinor: before(claims), amountMinor: setOffMinor },
          true,
        ),
      ],
    );
  const [owedMinor, payableMinor] = [before(ours) - setOffMinor, before(theirs) - setOffMinor];
  return [
    paragraph(
      `На основании статьи 410 Гражданского кодекса Российской Федерации заявляем о зачёте встречных однородных требований${underContract(they)} на сумму ${sum(setOffMinor)}.`,
    ),
    listed('Наши требования к вам: возврат вознаграждения', ours),
    listed('Ваши требования к нам: выплата вознаграждения', theirs),
    paragraph(
      owedMinor > 0n
        ? `После зачёта ваша задолженность по указанным требованиям составляет ${sum(owedMinor)}.`
        : 'Указанные требования к вам прекращаются зачётом полностью.',
    ),
    paragraph(
      payableMinor > 0n
        ? `Остаток вознаграждения, ${sum(payableMinor)}, выплачивается на ваш счёт.`
        : 'Указанные требования к нам прекращаются зачётом полностью.',
    ),
    signatures(we),
  ];
}
