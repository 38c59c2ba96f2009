import { addDays } from './calendar.js';
import type { Office } from './office.js';
import { NO_VAT } from './statement.js';
import { ACCOUNTS, sum, type Debt, type Transfer } from './world.js';

// Money moves at the bank. The service hears nothing of it here.

const THOUSAND = 100_000;

/** Most often the newest, so that steps meet on one party. */
export const anyDebt = ({ world, random }: Office, isWrittenOff = false) =>
  random.pick(world.debts.filter((debt) => debt.isWrittenOff === isWrittenOff).slice(-random.pick([1, 4])));

const unpaidOf = ({ world }: Office, debt: Debt) =>
  debt.amount - sum(world.shares.filter((share) => share.debt === debt));

/** Round sums recur, so that other money often looks the same. */
const instalment = ({ random }: Office) => random.pick([5, 5, 10, 10, 15]) * THOUSAND;

function repayment(office: Office, debt: Debt, amount: number, facts: Partial<Transfer> = {}) {
  const purpose = `Возврат комиссии ${debt.code}${NO_VAT}`;
  return office.world.transfer({ other: debt.party, amount, purpose, ...facts }, { party: debt.party, amount, debt });
}

function noRepayment(office: Office, purpose: string, facts: (debt: Debt) => Partial<Transfer>) {
  const debt = anyDebt(office);
  const usual = { other: debt.party, amount: instalment(office), purpose: `${purpose} ${debt.code}` };
  office.world.transfer({ ...usual, ...facts(debt) });
}

export const TRANSFERS = {
  repay(office) {
    const { world, random } = office;
    repayment(office, anyDebt(office), instalment(office), { day: addDays(world.today, random.pick([0, 0, 0, 2])) });
  },
  repayWithoutCode(office) {
    const debt = anyDebt(office);
    const other = office.random.pick([debt.party, debt.party, office.world.person]);
    repayment(office, debt, instalment(office), { other, purpose: 'Возврат по письму' });
  },
  overpay(office) {
    const debt = anyDebt(office);
    repayment(office, debt, Math.max(0, office.world.balance(debt.party)) + instalment(office) + 50);
  },
  repayThroughStranger(office) {
    repayment(office, anyDebt(office), instalment(office), { other: office.world.stranger });
  },
  repayForTwo(office) {
    const [one, other] = office.random.shuffled(office.world.agencies).map((party, index) => ({
      ...{ party, amount: instalment(office) + index * THOUSAND },
      debt: office.world.debts.findLast((debt) => debt.party === party && !debt.isWrittenOff)!,
    }));
    const rent = office.random.pick([0, THOUSAND]);
    const purpose = `Возврат ${one!.debt.code} и ${other!.debt.code}`;
    office.world.transfer({ other: one!.party, amount: sum([one!, other!]) + rent, purpose }, one!, other!);
  },
  /** One document twice, with another purpose or on another day. */
  repayAlike(office) {
    const debt = anyDebt(office);
    const twinBy = office.random.pick(['day', 'purpose'] as const);
    const { number, amount, day, purpose } = repayment(office, debt, instalment(office), { twinBy });
    const other = twinBy === 'day' ? purpose : `Остаток ${debt.code}`;
    const days = twinBy === 'day' ? 3 : office.random.pick([0, 3, 3]);
    repayment(office, debt, amount, { number, twinBy, purpose: other, day: addDays(day, days) });
  },
  repayWrittenOff(office) {
    const debt = anyDebt(office, true);
    const amount = Math.min(unpaidOf(office, debt), instalment(office));
    if (amount > 0) repayment(office, debt, amount);
  },
  refundDeveloper({ world, random }) {
    const [party, amount] = [world.developer, random.pick([1, 2]) * THOUSAND];
    world.transfer({ direction: 'Out', other: party, amount, purpose: 'Возврат комиссии' }, { party, amount });
  },
  developerMentionsCode(office) {
    noRepayment(office, 'Комиссия, см.', (debt) => ({ other: office.world.developer, resembles: debt }));
  },
  strangerMentionsCode(office) {
    noRepayment(office, 'Аренда, см.', () => ({ other: office.world.stranger }));
  },
  largeSumMentionsCode(office) {
    noRepayment(office, 'Оплата квартиры, см.', () => ({ other: office.world.person, amount: 1500 * THOUSAND }));
  },
  invoiceOfDebtsAmount(office) {
    noRepayment(office, '', (debt) => ({ purpose: 'За рекламу', amount: Math.max(THOUSAND, unpaidOf(office, debt)) }));
  },
  unexecutedDemand(office) {
    noRepayment(office, 'Требование по', (debt) => ({ isUnexecuted: true, resembles: debt }));
  },
  fromOwnAccount(office) {
    const other = { name: office.world.us.name, account: ACCOUNTS.reserve };
    noRepayment(office, 'Перевод собственных средств', (debt) => ({ other, resembles: debt }));
  },
  toTengeAccount(office) {
    noRepayment(office, 'Услуги, см.', () => ({ account: ACCOUNTS.tenge }));
  },
} satisfies Record<string, (office: Office) => void>;
