import type { AskedDebt, Heading, LetterFigures } from '../../src/collection/domain/paper/content.js';
import type { Side } from '../../src/collection/domain/paper/details.js';
import { debtCode } from '../../src/domain/ledger/debt-code.js';

export const DEAL = '7c9e6679-7425-40de-944b-e07fc1f90ae7';

export const ACCOUNT = {
  account: '40702810600000000001',
  bik: '040000999',
  bank: 'АО «Учебный банк»',
  correspondentAccount: '30101810500000000999',
};

export const side = (fields: Partial<Side> = {}): Side => ({
  ...{ name: 'ООО «Ромашка»', inn: '0200000015', kpp: '020001001', ogrn: '1020000000009' },
  ...{ address: '450000, г. Уфа, ул. Учебная, д. 1', contractNumber: 'А-17', contractDate: '2025-01-15', ...fields },
});

export const heading = (fields: Partial<Heading> = {}): Heading => ({
  ...{ we: side({ name: 'ООО «Оператор»', inn: '0200000022' }), they: side(), account: ACCOUNT },
  ...{ number: 12n, issuedOn: '2026-03-02', replaces: null, ...fields },
});

export const debt = (number = 1, fields: Partial<AskedDebt> = {}): AskedDebt => ({
  ...{ code: debtCode(BigInt(number)), dealId: DEAL, branch: 'commission', reference: null, raisedOn: '2026-03-01' },
  ...{ reasons: ['DealCancelled'], paidMinor: 15_000_000n, owedMinor: 12_000_000n, repaidMinor: 1_997_899n },
  ...{ amountMinor: 10_002_101n, dueOn: null, ...fields },
});

export const letter = (fields: Partial<LetterFigures> = {}): LetterFigures => ({
  ...{ kind: 'Notice', currency: 'RUB', debts: [debt()], payWithinDays: 10, mayRepeat: false, ...fields },
});
