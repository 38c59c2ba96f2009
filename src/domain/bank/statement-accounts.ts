// What a statement says of its own accounts: their currencies, the days that it covers, and what came to each.

import currencies from 'currency-codes';
import { bankText } from '../../messages/bank-lines.js';
import type { Day } from '../ledger/days.js';
import { wholeDaysOf } from './coverage.js';
import { accountNumberOf, amountIn, optionalDayIn } from './section-values.js';
import type { Faults, Field, Section } from './sections.js';

export interface StatementPeriod {
  account: string;
  from: Day;
  to: Day;
}

export interface OwnAccount {
  number: string;
  currency: string;
  /** Its `ВсегоПоступило`, if the bank gives any. */
  stated: { amountMinor: bigint; line: number } | null;
  hasSection: boolean;
}

/** Roubles keep their former number, 810, beside 643. XXX stands for no currency. */
const CURRENCIES = new Map([
  ['810', 'RUB'],
  ...currencies.data.filter(({ code }) => code !== 'XXX').map(({ number, code }) => [number, code] as const),
]);

/** A Russian account has twenty digits, of which the sixth to eighth are its currency. */
const currencyOf = (account: string): string | undefined =>
  /^\d{20}$/.test(account) ? CURRENCIES.get(account.slice(5, 8)) : undefined;

export class StatementAccounts {
  readonly byNumber = new Map<string, OwnAccount>();
  readonly periods: StatementPeriod[] = [];

  constructor(private readonly faults: Faults) {}

  /** A bank gives one section for the whole period, or one for each day, in which it may leave a total of zero blank. */
  readSection(section: Section, header: Section): void {
    const [field] = section.all('РасчСчет');
    const account = field && this.accountOf(field);
    if (!account) return;
    account.hasSection = true;
    this.addPeriod(account, section, header);
    const key = 'ВсегоПоступило';
    if (section.get(key) === '') return;
    account.stated ??= { amountMinor: 0n, line: section.lineOf(key) };
    account.stated.amountMinor += amountIn(section, key, account.currency, this.faults);
  }

  /** Comes after the sections, so that an account which has none takes the header's days. */
  readHeader(header: Section): void {
    for (const account of new Set(header.all('РасчСчет').map((field) => this.accountOf(field))))
      if (account && !account.hasSection) this.addPeriod(account, header, header);
  }

  private accountOf({ value, line }: Field): OwnAccount | null {
    const number = accountNumberOf(value);
    if (number === '') return null;
    const currency = currencyOf(number);
    if (currency === undefined) {
      const rule = bankText.accountRule();
      this.faults.add(line, bankText.unknownCurrency({ rule }));
      return null;
    }
    const account = this.byNumber.get(number) ?? { number, currency, stated: null, hasSection: false };
    this.byNumber.set(number, account);
    return account;
  }

  private addPeriod({ number }: OwnAccount, section: Section, header: Section): void {
    const [first, last] = ['ДатаНачала', 'ДатаКонца'].map(
      (key) => optionalDayIn(section, key, this.faults) ?? optionalDayIn(header, key, this.faults),
    );
    const [from, to] = [first ?? last, last ?? first];
    if (!from || !to || this.faults.texts.size > 0) return;
    const createdOn = optionalDayIn(header, 'ДатаСоздания', this.faults);
    const period = { account: number, from, to };
    if (from <= to) this.periods.push(...(createdOn ? wholeDaysOf([period], createdOn) : [period]));
    else this.faults.add(section.lineOf('ДатаКонца'), bankText.endsBeforeStart());
  }
}
