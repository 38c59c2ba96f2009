import { randomUUID } from 'node:crypto';
import { collectionSettings } from '../../src/collection/app/collection-settings.js';
import { showCollection } from '../../src/collection/operations/collection-views.js';
import { reviewLetters } from '../../src/collection/operations/letters.js';
import { markSent } from '../../src/collection/operations/paper/sending.js';
import { findLetter, waitingLetters } from '../../src/collection/store/letters.js';
import { addDays, dayAt } from '../../src/domain/ledger/days.js';
import { OUR_ID } from '../../src/domain/party/party.js';
import { editParty } from '../../src/operations/party/edit.js';
import { proposeBankDetails } from '../../src/operations/proposal/kinds/bank-details.js';
import { booksOf } from '../ledger/books.js';
import type { Installation } from '../support/installation.js';

export const SETTINGS = collectionSettings({});

export const OUR_ACCOUNT = {
  ...{ account: '40702810200000000001', bank: 'Тестовый банк' },
  ...{ bik: '044525225', correspondentAccount: '30101810400000000225' },
};

/** Gives our organisation what a letter needs. */
export async function introduceUs(system: Installation) {
  const books = booksOf(system);
  await books.run((work) => editParty(work, OUR_ID, { name: 'ООО «Оператор»', inn: '0000000018' }));
  await books.approve(await books.run((work) => proposeBankDetails(work, OUR_ID, OUR_ACCOUNT)));
}

/** A new debtor, with books whose clock the test moves. It begins at 13:00 on that day. */
export async function debtorOf(system: Installation, firstDay = '2026-03-01', record: object = {}) {
  const { db, timeZone } = system.context;
  const [id, books] = [randomUUID(), booksOf(system)];
  const goTo = (day: string, time = '13:00') => void (books.clock.now = new Date(`${day}T${time}:00+03:00`));
  const today = () => dayAt(books.clock.now!, timeZone);
  goTo(firstDay);
  await books.run((work) => editParty(work, id, { kind: 'Person', name: 'Должник', address: 'Москва', ...record }));

  /** As `2026-03-01 Notice 100 (50)`, with what it only lists in brackets. */
  const describe = async (letterId: string) => {
    const { lines } = (await findLetter(db, letterId))!;
    const steps = new Set(lines.flatMap(({ step }) => step ?? []));
    const sums = lines.map(({ step, amountMinor }) => (step ? `${amountMinor / 100n}` : `(${amountMinor / 100n})`));
    return [today(), [...steps].join('+'), ...sums.sort()].join(' ');
  };
  const waiting = () => waitingLetters(db, id);
  const review = () => books.run((work) => reviewLetters(work, id, SETTINGS));
  const send = (paperId: string) => books.run((work) => markSent(work, paperId, { way: 'Post', sentOn: today() }));

  /** A clerk posts all that waits. */
  async function post() {
    const sent = [];
    for (const letter of await waiting()) sent.push(await send(letter.id).then(() => describe(letter.id)));
    return sent;
  }

  return {
    ...{ id, books, goTo, today, describe, waiting, review, send, post },
    owes: (amount: string) => books.owes(id, amount),
    pays: (amount: string) => books.pay(id, amount, { paidOn: today() }),
    show: () => books.run((work) => showCollection(work, id, SETTINGS.periods)),
    /** The letters that go out on that day, which is by default the next. */
    async lettersOn(day = addDays(today(), 1)) {
      goTo(day);
      await review();
      return post();
    },
  };
}

export type TestDebtor = Awaited<ReturnType<typeof debtorOf>>;
