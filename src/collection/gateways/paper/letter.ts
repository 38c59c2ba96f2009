import type { Content, TableCell } from 'pdfmake';
import QRCode from 'qrcode';
import { addDays, type Day } from '../../../domain/ledger/days.js';
import { sumMinor } from '../../../domain/money.js';
import { currencySign } from '../../../language/formats.js';
import { amountOf, type AskedDebt, type Heading, type LetterFigures } from '../../domain/paper/content.js';
import { paymentCode, purposeFor, takesCurrency } from '../../domain/paper/payment-code.js';
import {
  amountCell,
  date,
  headings,
  originOf,
  paragraph,
  signatures,
  spanning,
  table,
  typed,
  underContract,
} from './parts.js';
import { inFigures, inFiguresAndWords } from './sums.js';

// The notice, the reminder and the claim.

const REASONS: Partial<Record<string, string>> = {
  DealCancelled: 'сделка отменена',
  NegotiatedSettlement: 'соглашение сторон',
  CalculationError: 'ошибка в расчёте',
};

const QR_POINTS = 150;

export async function letter(heading: Heading, figures: LetterFigures): Promise<Content[]> {
  const { kind, currency, mayRepeat } = figures;
  const sum = inFiguresAndWords({ amountMinor: amountOf(figures), currency });
  const debt = `задолженность по возврату вознаграждения${underContract(heading.they)}`;
  const opening = {
    Notice: `Сообщаем, что за вами числится ${debt}. К оплате: ${sum}.`,
    Reminder: `Напоминаем, что за вами числится ${debt}. К оплате: ${sum}.`,
    Claim: `За вами числится ${debt}, не погашенная в срок. Требуем уплатить ${sum}.`,
  };
  return [
    mayRepeat ? paragraph('Это письмо может повторять уже направленное вам. Платить дважды не нужно.') : [],
    paragraph(opening[kind]),
    paragraph(deadline(figures, heading.issuedOn)),
    await payment(heading, figures),
    debts(figures, heading.issuedOn),
    paragraph('Если вы уже заплатили или не согласны с расчётом, сообщите нам об этом и приложите документы.'),
    signatures(heading.we),
  ];
}

/** In the genitive. */
function calendarDays(count: number): string {
  return `${count} ${new Intl.PluralRules('ru').select(count) === 'one' ? 'календарного дня' : 'календарных дней'}`;
}

function deadline({ kind, debts, payWithinDays }: LetterFigures, today: Day): string {
  if (kind === 'Claim')
    return `Если задолженность не будет погашена в течение ${calendarDays(payWithinDays)} со дня направления этой претензии, мы вправе обратиться в суд с требованием о взыскании долга, процентов и судебных расходов.`;
  const days = [...new Set(debts.map(({ dueOn }) => dueOn))];
  const ifLate = `позднее ${date(today)}, оплатите в течение ${calendarDays(payWithinDays)} со дня его направления`;
  const [dueOn = null] = days;
  if (days.length > 1) {
    const extension = days.includes(null) ? ` Для отмеченных звёздочкой: если письмо направлено ${ifLate}.` : '';
    return `Просим оплатить каждый долг в срок, указанный в таблице, а просроченные долги — незамедлительно.${extension}`;
  }
  if (dueOn === null)
    return `Просим оплатить не позднее ${date(addDays(today, payWithinDays))}. Если письмо направлено ${ifLate}.`;
  return dueOn < today
    ? `Срок оплаты истёк ${date(dueOn)}. Просим погасить задолженность незамедлительно.`
    : `Просим оплатить не позднее ${date(dueOn)}.`;
}

function debts({ currency, debts, payWithinDays }: LetterFigures, today: Day): Content {
  const mark = debts.some(({ dueOn }) => dueOn !== null) ? '*' : '';
  const row = (debt: AskedDebt): TableCell[] => {
    const reasons = new Set(debt.reasons.map((reason) => REASONS[reason] ?? 'вознаграждение пересчитано'));
    return [
      { text: debt.code, noWrap: true },
      { text: typed([originOf(debt), [...reasons].join(', ')].filter(Boolean).join(': ')) },
      ...[debt.paidMinor, debt.owedMinor, debt.repaidMinor, debt.amountMinor].map((one) => amountCell(one, currency)),
      { text: debt.dueOn ? date(debt.dueOn) : date(addDays(today, payWithinDays)) + mark, noWrap: true },
    ];
  };
  const isPart = debts.some(({ owedMinor, repaidMinor, amountMinor }) => amountMinor < owedMinor - repaidMinor);
  return [
    table(
      ['auto', '*', 'auto', 'auto', 'auto', 'auto', 'auto'],
      [
        headings('Код долга', 'Основание', 'Выплачено', 'К\u00a0возврату', 'Погашено', 'К\u00a0оплате', 'Срок'),
        ...debts.map(row),
        [...spanning(`Итого, ${currencySign('ru', currency)}`, 5), amountCell(sumMinor(debts), currency, true), ''],
      ],
    ),
    isPart ? paragraph('К оплате указана только та часть долга, которую мы просим уплатить этим письмом.') : [],
  ];
}

async function payment({ we, account }: Heading, figures: LetterFigures): Promise<Content> {
  const { currency } = figures;
  const purpose = purposeFor(figures.debts.map(({ code }) => code));
  if (!account || !takesCurrency(account, currency))
    return paragraph(
      `Реквизиты для платежа в ${currency} сообщим по вашему запросу. Назначение платежа: «${purpose}».`,
    );
  const amountMinor = amountOf(figures);
  const facts = {
    Получатель: we.name,
    ИНН: we.inn,
    КПП: we.kpp,
    'Расчётный счёт': account.account,
    Банк: account.bank,
    БИК: account.bik,
    'Корр. счёт': account.correspondentAccount,
    Сумма: `${inFigures({ amountMinor, currency })} ${currencySign('ru', currency)}`,
    'Назначение платежа': purpose,
  };
  const rows = Object.entries(facts).flatMap(([label, value]) => (value ? [[label, { text: typed(value) }]] : []));
  const advice = 'Обязательно укажите код долга в назначении платежа.';
  const code = currency === 'RUB' ? [await qrCode(paymentCode(we, account, amountMinor, purpose))] : [];
  return { columns: [[table([82, '*'], rows, 0), paragraph(advice)], ...code], columnGap: 8, unbreakable: true };
}

async function qrCode(text: string): Promise<Content & { width: number }> {
  const svg = await QRCode.toString([{ mode: 'byte', data: Buffer.from(text) }], { type: 'svg' });
  return { svg, width: QR_POINTS };
}
