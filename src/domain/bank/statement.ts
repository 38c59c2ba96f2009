import type { Phrase } from '../../language/phrase.js';
import { bankText } from '../../messages/bank-lines.js';
import type { Day } from '../ledger/days.js';
import { accountIn, amountIn, dayIn, innIn, nameIn, numberIn, optionalDayIn, purposeIn } from './section-values.js';
import { Faults, readSections, type Lines, type Section } from './sections.js';
import { StatementAccounts, type OwnAccount, type StatementPeriod } from './statement-accounts.js';

export type { StatementPeriod };

/** Money that came to one of our accounts, or left it. The counterparty's details are only hints. */
export interface BankDocument {
  direction: 'In' | 'Out';
  /** Ours. */
  account: string;
  number: string;
  documentDate: Day;
  /** Above zero. */
  amountMinor: bigint;
  currency: string;
  /** `ДатаПоступило` or `ДатаСписано`. A document that has none may be a demand that was never executed. */
  movedOn: Day | null;
  /** Empty if the bank gives none. */
  counterpartyAccount: string;
  counterpartyInn: string | null;
  counterpartyName: string | null;
  purpose: string | null;
}

export interface Statement {
  /** In the file's order. */
  documents: BankDocument[];
  /** The statement's own. */
  accounts: string[];
  /** The days that it covers. */
  periods: StatementPeriod[];
  /** How many documents are neither to nor from its accounts, or are of zero. */
  others: number;
}

export type ParsedStatement =
  | { outcome: 'read'; statement: Statement }
  | { outcome: 'faulty'; faults: Phrase[]; mayHaveMore: boolean }
  | { outcome: 'empty' | 'foreign' };

type Direction = BankDocument['direction'];

const VERSIONS = ['1.01', '1.02', '1.03'];

const KEYS = {
  In: { counterparty: 'Плательщик', movedOn: 'ДатаПоступило' },
  Out: { counterparty: 'Получатель', movedOn: 'ДатаСписано' },
} as const;

/**
 * Reads a `1CClientBankExchange` file. It goes through the lines twice, first for the accounts and then for the documents,
 * because a bank may name an account after a document that concerns it.
 */
export async function parseStatement(linesOfFile: () => Lines): Promise<ParsedStatement> {
  const faults = new Faults();
  const faulty = (): ParsedStatement => ({
    outcome: 'faulty',
    faults: [...faults.texts.values()],
    mayHaveMore: faults.isFull,
  });

  const accounts = new StatementAccounts(faults);
  const header = await readSections(linesOfFile(), faults, (section, headerSoFar) => {
    if (section.kind === 'account') accounts.readSection(section, headerSoFar);
  });
  if (typeof header === 'string') return { outcome: header };
  if (!VERSIONS.includes(header.get('ВерсияФормата').replace(',', '.')))
    faults.add(header.lineOf('ВерсияФормата'), bankText.formatVersion({ versions: VERSIONS.join(', ') }));
  accounts.readHeader(header);
  const { byNumber, periods } = accounts;
  if (byNumber.size + faults.texts.size === 0) faults.add(header.line, bankText.noAccount());
  if (faults.texts.size > 0) return faulty();

  const reader = new DocumentReader(byNumber, faults);
  await readSections(linesOfFile(), faults, (section) => {
    if (section.kind === 'document') reader.read(section);
  });
  if (faults.texts.size === 0) reader.checkTotals();
  if (faults.texts.size === 0 && isPaymentFile(reader.documents, [...byNumber.values()]))
    faults.add(header.line, bankText.paymentFileGiven());
  if (faults.texts.size > 0) return faulty();
  const { documents, others } = reader;
  return { outcome: 'read', statement: { documents, accounts: [...byNumber.keys()], periods, others } };
}

/** What goes to the bank has the same format. It has no balances, and only documents that are yet to be paid. */
function isPaymentFile(documents: readonly BankDocument[], accounts: readonly OwnAccount[]): boolean {
  const isUnpaid = ({ direction, movedOn }: BankDocument): boolean => direction === 'Out' && movedOn === null;
  return documents.length > 0 && documents.every(isUnpaid) && !accounts.some(({ hasSection }) => hasSection);
}

class DocumentReader {
  readonly documents: BankDocument[] = [];
  others = 0;
  private readonly received = new Map<string, { allMinor: bigint; datedMinor: bigint }>();
  /** For each transfer between our accounts, what its listings gave that have not met their second yet. */
  private readonly listedOnce = new Map<string, (Direction | 'Both')[]>();

  constructor(
    private readonly accounts: ReadonlyMap<string, OwnAccount>,
    private readonly faults: Faults,
  ) {}

  read(section: Section): void {
    const [payer, payee] = [accountIn(section, 'Плательщик'), accountIn(section, 'Получатель')];
    const [from, to] = [this.accounts.get(payer), this.accounts.get(payee)];
    if (!from && payee === '') this.faults.add(section.line, bankText.noPayeeAccount());
    // Between our accounts, a listing with one day speaks only of that side, and its amount is in that side's currency.
    const [hasLeft, hasCome] = [section.get(KEYS.Out.movedOn) !== '', section.get(KEYS.In.movedOn) !== ''];
    const sides = [
      ...(from && !(to && hasCome && !hasLeft) ? [this.sideOf(section, 'Out', from, payee)] : []),
      ...(to && !(from && hasLeft && !hasCome) ? [this.sideOf(section, 'In', to, payer)] : []),
    ].filter(({ amountMinor }) => amountMinor > 0n);
    const [first] = sides;
    if (!first) this.others++;
    else if (!from || !to) this.keep(first);
    else {
      const transfer = [payer, payee, first.number, first.documentDate, first.amountMinor].join(' ');
      for (const side of this.notYetGiven(transfer, sides)) this.keep(side);
    }
  }

  /** A bank's total may count the documents that have no `ДатаПоступило`, or leave them all out. */
  checkTotals(): void {
    for (const { number, stated } of this.accounts.values()) {
      const { allMinor = 0n, datedMinor = 0n } = this.received.get(number) ?? {};
      if (stated && stated.amountMinor !== allMinor && stated.amountMinor !== datedMinor)
        this.faults.add(stated.line, bankText.totalDiffers());
    }
  }

  private sideOf(section: Section, direction: Direction, ours: OwnAccount, counterpartyAccount: string): BankDocument {
    const { counterparty, movedOn } = KEYS[direction];
    return {
      direction,
      account: ours.number,
      number: numberIn(section),
      documentDate: dayIn(section, 'Дата', this.faults),
      amountMinor: amountIn(section, 'Сумма', ours.currency, this.faults),
      currency: ours.currency,
      movedOn: optionalDayIn(section, movedOn, this.faults),
      counterpartyAccount,
      counterpartyInn: innIn(section, counterparty),
      counterpartyName: nameIn(section, counterparty),
      purpose: purposeIn(section),
    };
  }

  /** A bank lists a transfer between our accounts once, or once for each of them. The second listing repeats no side. */
  private notYetGiven(transfer: string, sides: BankDocument[]): BankDocument[] {
    const gives = sides.length === 1 && sides[0] ? sides[0].direction : 'Both';
    const earlier = this.listedOnce.get(transfer);
    const given = earlier?.at(-1);
    if (!earlier) this.listedOnce.set(transfer, [gives]);
    else if (given === gives && gives !== 'Both') earlier.push(gives);
    else {
      earlier.pop();
      if (earlier.length === 0) this.listedOnce.delete(transfer);
      return sides.filter(({ direction }) => given !== 'Both' && given !== direction);
    }
    return sides;
  }

  private keep(document: BankDocument): void {
    this.documents.push(document);
    if (document.direction === 'Out') return;
    const sums = this.received.get(document.account) ?? { allMinor: 0n, datedMinor: 0n };
    sums.allMinor += document.amountMinor;
    if (document.movedOn !== null) sums.datedMinor += document.amountMinor;
    this.received.set(document.account, sums);
  }
}
