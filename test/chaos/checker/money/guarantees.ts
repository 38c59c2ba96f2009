import { groupBy } from '../evidence.js';
import type { Books, Entry } from './evidence.js';
import { expectedBooks, isPartysAccount, type Move } from './oracle.js';
import { isAcknowledged, roubles, type MoneyRecord, type Terms } from './record.js';

export interface MoneyObservations {
  money: MoneyRecord;
  books: Books;
}

type Check = (seen: MoneyObservations) => string[];

/** These leave a row of their own, whether or not anything is posted for them. */
const STORED: Terms['kind'][] = ['correction', 'write-off', 'reversal', 'deposit', 'payout', 'close'];

const wrongAnswer: Check = ({ money }) =>
  money.writes
    .filter(({ expected, answers }) => answers.some((answer) => answer !== expected))
    .map(
      ({ terms, document, expected, answers }) =>
        `the ${terms.kind} of ${document} had to be ${expected}, and was ${answers.join(' and ')}`,
    );

const acknowledgedWriteLost: Check = (seen) => [
  ...storedDocuments(seen)
    .filter(({ acknowledged, rows }) => acknowledged && rows === 0)
    .map(({ document }) => `${document} was acknowledged, and is not stored`),
  ...differingPostings(seen)
    .filter(({ posted }) => posted.size === 0)
    .map(describePosting),
  ...byHand(seen)
    .filter(({ confirmed, confirmedAt }) => !confirmed && confirmedAt !== undefined)
    .map(({ document }) => `the confirmation of ${document} was acknowledged, and is not stored`),
];

const writePostedTwice: Check = (seen) => [
  ...storedDocuments(seen)
    .filter(({ rows }) => rows > 1)
    .map(({ document, rows }) => `${document} is stored ${rows} times`),
  ...differingPostings(seen)
    .filter(({ due, posted }) => [...due].some(([move, kopecks]) => (posted.get(move) ?? 0) >= 2 * kopecks))
    .map(describePosting),
];

const refusedWritePosted: Check = (seen) => {
  const refused = new Set(seen.money.writes.filter((write) => !isAcknowledged(write)).map(({ document }) => document));
  return [
    ...storedDocuments(seen)
      .filter(({ acknowledged, rows }) => !acknowledged && rows > 0)
      .map(({ document }) => `${document} was refused, and is stored`),
    ...differingPostings(seen)
      .filter(({ document, due }) => due.size === 0 && refused.has(document))
      .map(describePosting),
  ];
};

const moneyUnaccounted: Check = (seen) => [...differingPostings(seen).map(describePosting), ...differingParties(seen)];

const closedMonthChanged: Check = ({ money, books }) => {
  const entriesOf = groupBy(books.journal, ({ month }) => month);
  const closingsOf = groupBy(money.closings, ({ month }) => month);
  const turnover = new Map<string, number>();
  return [...new Set([...entriesOf.keys(), ...closingsOf.keys()])].sort().flatMap((month) => {
    const entries = entriesOf.get(month) ?? [];
    for (const { debit, credit, kopecks } of entries) {
      add(turnover, `${debit} debit`, kopecks);
      add(turnover, `${credit} credit`, kopecks);
    }
    const now = [`${entries.length} entries`, ...[...turnover].map(([side, sum]) => `${side} ${roubles(sum)}`)];
    return (closingsOf.get(month) ?? []).flatMap((closing) => {
      const sides = closing.balances.flatMap(({ account, debit, credit }) => [
        `${account} debit ${debit}`,
        `${account} credit ${credit}`,
      ]);
      const then = [`${closing.entries} entries`, ...sides.filter((side) => !side.endsWith(' 0.00'))];
      const [was, is] = [then, now].map((figures) => figures.toSorted().join(', '));
      return was === is ? [] : `${month} was closed with [${was}], and has [${is}]`;
    });
  });
};

const unconfirmedMoneyTrusted: Check = (seen) => {
  const closes = placesOf(seen.money, 'close');
  return byHand(seen).flatMap(({ document, confirmed, month, confirmedAt = Infinity }) => [
    ...(confirmed && confirmedAt === Infinity ? [`${document} counts as confirmed, and nobody has confirmed it`] : []),
    ...((closes.get(month) ?? Infinity) < confirmedAt ? [`${month} was closed while ${document} was unconfirmed`] : []),
  ]);
};

const depositDiffersFromProvider: Check = ({ money, books }) => {
  const completed = <T extends { status: string }>(all: T[]) => all.filter(({ status }) => status === 'COMPLETED');
  const chargesOf = groupBy(completed(money.charges), ({ reference }) => reference);
  const received = new Set(completed(books.documents).map(({ document }) => document));
  const asked = new Map(
    money.writes.flatMap(({ document, terms }) => (terms.kind === 'deposit' ? [[document, terms.kopecks]] : [])),
  );
  return [...new Set([...chargesOf.keys(), ...received])].flatMap((document) => {
    const charged = (chargesOf.get(document) ?? []).map(({ amount }) => amount).join(' and ') || 'nothing';
    const due = received.has(document) ? roubles(asked.get(document) ?? 0) : 'nothing';
    return charged === due ? [] : `the provider charged ${charged} for ${document}, and the service received ${due}`;
  });
};

const depositEndedWrongly: Check = ({ money, books }) => {
  const statusOf = new Map(books.documents.map(({ document, status }) => [document, status]));
  return money.writes
    .filter(isAcknowledged)
    .flatMap(({ document, terms }) =>
      terms.kind === 'deposit' && statusOf.get(document) !== terms.end
        ? `${document} is ${statusOf.get(document)}, and its route leads to ${terms.end}`
        : [],
    );
};

const entryAndEventDiffer: Check = ({ books }) => {
  const describe = (id: string, amount: string, messageId = id) => `entry ${id} of ${amount}, MessageId ${messageId}`;
  const posted = new Set(books.journal.map(({ id, kopecks }) => describe(id, roubles(kopecks))));
  const told = new Set(books.entryEvents.map(({ entryId, amount, messageId }) => describe(entryId, amount, messageId)));
  return [
    ...[...posted].filter((entry) => !told.has(entry)).map((entry) => `${entry} is posted, and not published`),
    ...[...told].filter((entry) => !posted.has(entry)).map((entry) => `${entry} is published, and not posted`),
  ];
};

const wrongCompany: Check = ({ money, books }) => {
  const describe = (company?: Books['companies'][number]) =>
    company ? `${company.status} at version ${company.version}` : 'absent';
  const stored = new Map(books.companies.map((company) => [company.id, company]));
  return [...groupBy(money.companyEvents, ({ id }) => id)].flatMap(([id, events]) => {
    const [is, latest] = [stored.get(id), events.toSorted((a, b) => b.version - a.version)[0]].map(describe);
    return is === latest ? [] : `company ${id} is ${is}, and must be ${latest}`;
  });
};

export const MONEY_CHECKS = {
  'wrong-answer': wrongAnswer,
  'write-unfinished': ({ money }) => money.unfinished,
  'acknowledged-write-lost': acknowledgedWriteLost,
  'write-posted-twice': writePostedTwice,
  'refused-write-posted': refusedWritePosted,
  'money-unaccounted': moneyUnaccounted,
  'closed-month-changed': closedMonthChanged,
  'unconfirmed-money-trusted': unconfirmedMoneyTrusted,
  'deposit-differs-from-provider': (seen) => [...depositDiffersFromProvider(seen), ...depositEndedWrongly(seen)],
  'entry-and-event-differ': entryAndEventDiffer,
  'wrong-company': wrongCompany,
} satisfies Record<string, Check>;

export type MoneyViolationKind = keyof typeof MONEY_CHECKS;

function storedDocuments({ money, books }: MoneyObservations) {
  const rowsOf = groupBy(books.documents, ({ document }) => document);
  const storing = money.writes.filter(({ terms }) => STORED.includes(terms.kind));
  return [...groupBy(storing, ({ document }) => document)].map(([document, writes]) => ({
    document,
    acknowledged: writes.some(isAcknowledged),
    rows: rowsOf.get(document)?.length ?? 0,
  }));
}

/** By document: where its acknowledged write of this kind stands among all answers. */
function placesOf({ writes }: MoneyRecord, kind: Terms['kind']): Map<string, number> {
  return new Map(
    writes.flatMap((write, place) =>
      write.terms.kind === kind && isAcknowledged(write) ? [[write.document, place]] : [],
    ),
  );
}

function byHand({ money, books }: MoneyObservations) {
  const confirmations = placesOf(money, 'confirmation');
  return books.transfers.map((transfer) => ({ ...transfer, confirmedAt: confirmations.get(transfer.document) }));
}

/** The kopecks of a document, by the party and the accounts between which they move. */
type Sums = Map<string, number>;

interface Posting {
  document: string;
  due: Sums;
  posted: Sums;
}

function differingPostings({ money, books }: MoneyObservations): Posting[] {
  const { postings } = expectedBooks(money);
  const external = books.journal.filter(({ debit, credit }) => !isPartysAccount(debit) || !isPartysAccount(credit));
  const entriesOf = groupBy(external, ({ document }) => document);
  return [...new Set([...postings.keys(), ...entriesOf.keys()])]
    .map((document) => ({ document, due: sums(postings.get(document)), posted: sums(entriesOf.get(document)) }))
    .filter(({ due, posted }) => describeSums(due) !== describeSums(posted));
}

function sums(moves: (Move & Partial<Entry>)[] = []): Sums {
  const totals: Sums = new Map();
  for (const { debit, credit, partyId, kopecks, currency = 'RUB' } of moves)
    add(totals, `${currency} from ${credit} to ${debit} for ${partyId}`, kopecks);
  return totals;
}

function describeSums(totals: Sums): string {
  const moves = [...totals].map(([move, kopecks]) => `${roubles(kopecks)} ${move}`);
  return moves.sort().join('; ') || 'nothing';
}

function describePosting({ document, due, posted }: Posting): string {
  return `${document} had to post [${describeSums(due)}], and has posted [${describeSums(posted)}]`;
}

/** Once nothing is reserved, a party has either debts or credit. The journal and the counters must both say so. */
function differingParties({ money, books }: MoneyObservations): string[] {
  const describe = ({ outstanding = 0, credit = 0, reserved = 0 } = {}) =>
    `${roubles(outstanding)} outstanding, ${roubles(reserved)} reserved, ${roubles(credit)} of credit`;
  const { balances } = expectedBooks(money);
  const counters = new Map(books.parties.map((party) => [party.partyId, party]));
  const entriesOf = groupBy(books.journal, ({ partyId }) => partyId);
  return [...new Set([...balances.keys(), ...counters.keys(), ...entriesOf.keys()])].flatMap((partyId) => {
    const balance = balances.get(partyId) ?? 0;
    const due = describe({ outstanding: Math.max(0, balance), credit: Math.max(0, -balance) });
    const debitOf = (account: string) =>
      (entriesOf.get(partyId) ?? []).reduce(
        (sum, { debit, credit, kopecks }) => sum + (Number(debit === account) - Number(credit === account)) * kopecks,
        0,
      );
    return Object.entries({
      journal: describe({ outstanding: debitOf('Receivable'), credit: -debitOf('Credit') }),
      counters: describe(counters.get(partyId)),
    })
      .filter(([, shown]) => shown !== due)
      .map(([source, shown]) => `party ${partyId} has [${shown}] by the ${source}, and must have [${due}]`);
  });
}

function add(totals: Map<string, number>, key: string, kopecks: number): void {
  totals.set(key, (totals.get(key) ?? 0) + kopecks);
}
