import currencies from 'currency-codes';
import type { BankDetails } from '../../../domain/party/party.js';
import type { Side } from './details.js';

// What a payer needs. The lengths are those of GOST R 56042-2014, and the purpose's is also a payment order's.

const MAX_LENGTH = { name: 160, bank: 45, purpose: 210 };
const PURPOSE = 'Возврат вознаграждения';

/** An account's sixth to eighth digits name its currency. Accounts in roubles keep the rouble's old number. */
export function takesCurrency({ account }: BankDetails, currency: string): boolean {
  const number = account.slice(5, 8);
  return number === currencies.code(currency)?.number || (currency === 'RUB' && number === '810');
}

/** It quotes as many whole codes as fit. */
export function purposeFor(codes: readonly string[]): string {
  let purpose = PURPOSE;
  for (const code of codes) {
    if (purpose.length + code.length >= MAX_LENGTH.purpose) break;
    purpose += ` ${code}`;
  }
  return purpose;
}

/** The text of a payment QR code, in UTF-8. The standard knows only roubles. */
export function paymentCode(payee: Side, details: BankDetails, kopecks: bigint, purpose: string): string {
  const fields = {
    Name: valueOf(payee.name, MAX_LENGTH.name),
    PersonalAcc: details.account,
    BankName: valueOf(details.bank, MAX_LENGTH.bank),
    BIC: details.bik,
    CorrespAcc: details.correspondentAccount,
    Sum: String(kopecks),
    Purpose: purpose,
    PayeeINN: payee.inn && valueOf(payee.inn, 12),
    KPP: payee.kpp && valueOf(payee.kpp, 9),
  };
  return ['ST00012', ...Object.entries(fields).flatMap(([name, value]) => (value ? `${name}=${value}` : []))].join('|');
}

/** The format has no escape, so a separator in a name would begin another field. */
function valueOf(text: string, maxLength: number): string {
  const letters = Array.from(text.normalize().replace(/[|\s\p{C}]+/gu, ' '));
  return letters.slice(0, maxLength).join('').trim();
}
