import type { Random } from '../../chaos/random.js';
import type { Day } from './calendar.js';
import { ACCOUNTS, sum, type Transfer, type World } from './world.js';

// The bank's export, in the format 1CClientBankExchange.

export interface Statement {
  account: string;
  file: Buffer;
  documents: { transfer: Transfer; hasInn: boolean }[];
}

type Fields = Record<string, string | false | undefined>;

/** The end of a purpose, which an export may cut off. */
export const NO_VAT = ', без НДС';

export const roubles = (kopecks: number) => (kopecks / 100).toFixed(2);
const dotted = (day: Day) => day.split('-').reverse().join('.');
const linesOf = (fields: Fields) => Object.entries(fields).flatMap(([key, value]) => (value ? `${key}=${value}` : []));

function encode(text: string, encoding: string) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from([...text.replace(/[«»]/g, '"')].map((letter) => letters.indexOf(letter)));
}

function documentOf({ us }: World, transfer: Transfer, gives: () => boolean, isCut: boolean): Fields {
  const { direction, account, other, day } = transfer;
  const common = { Номер: transfer.number, Дата: dotted(transfer.date), Сумма: roubles(transfer.amount) };
  const sides =
    direction === 'Out'
      ? {
          ...{ ПлательщикСчет: account, ПлательщикИНН: us.inn, Плательщик1: us.name, ДатаСписано: dotted(day) },
          ...{ ПолучательСчет: other.account, ПолучательИНН: other.inn, Получатель1: other.name },
        }
      : {
          ...{ ПлательщикСчет: gives() && other.account, ПлательщикИНН: gives() && other.inn, Плательщик1: other.name },
          ...{ ПолучательСчет: account, ДатаПоступило: !transfer.isUnexecuted && gives() && dotted(day) },
        };
  return { ...common, ...sides, НазначениеПлатежа: isCut ? transfer.purpose.replace(NO_VAT, '') : transfer.purpose };
}

/** Without their optional keys, nobody could tell what the other documents are. */
function mayOmitKeys({ twinBy, other, shares, day, date }: Transfer, isKnown: boolean) {
  if (twinBy === 'day' || other.account === ACCOUNTS.reserve) return false;
  return isKnown || (shares.length > 0 && day === date);
}

/** Some exports are terse. `isKnown` tells the documents that an earlier one has brought. */
export function exportStatement(
  world: World,
  random: Random,
  { account, from, to }: { account: string; from: Day; to: Day },
  isKnown: (transfer: Transfer) => boolean,
): Statement {
  const transfers = world.transfers.filter((each) => each.account === account && each.day >= from && each.day <= to);
  const isTerse = random.chance(0.4);
  const documents = random.shuffled(transfers).map((transfer) => {
    const gives = () => !isTerse || !mayOmitKeys(transfer, isKnown(transfer)) || random.chance(0.5);
    const isCut = isTerse && isKnown(transfer) && !transfer.twinBy && random.chance(0.3);
    return { transfer, fields: documentOf(world, transfer, gives, isCut) };
  });
  const total = (direction: string) =>
    roubles(sum(transfers.filter((each) => each.direction === direction && !each.isUnexecuted)));
  const period = { ДатаНачала: dotted(from), ДатаКонца: dotted(to), РасчСчет: account };
  const totals = !isTerse && { ВсегоПоступило: total('In'), ВсегоСписано: total('Out') };
  const [name, encoding] = random.pick([
    ['Windows', 'windows-1251'],
    ['DOS', 'ibm866'],
  ] as const);
  const lines = [
    '1CClientBankExchange',
    ...linesOf({ ВерсияФормата: '1.03', Кодировка: name, ...period }),
    ...linesOf({ РасчСчет: account === ACCOUNTS.main && ACCOUNTS.reserve }),
    ...['СекцияРасчСчет', ...linesOf({ ...period, ...totals }), 'КонецРасчСчет'],
    ...documents.flatMap(({ transfer, fields }) => [
      `СекцияДокумент=Платежное ${transfer.isUnexecuted ? 'требование' : 'поручение'}`,
      ...linesOf(fields),
      'КонецДокумента',
    ]),
    'КонецФайла',
  ];
  return {
    account,
    file: encode(lines.join('\r\n'), encoding),
    documents: documents.map(({ transfer, fields }) => ({ transfer, hasInn: Boolean(fields.ПлательщикИНН) })),
  };
}
