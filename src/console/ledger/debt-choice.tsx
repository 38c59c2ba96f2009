import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { PartyDebtView } from '../../contracts/ledger/parties.js';
import { call } from '../api/call.js';
import { useWholeList } from '../api/use-whole-list.js';
import { isZero, money } from '../words/amounts.js';
import { dayInWords } from '../words/times.js';
import { words } from './debts.words.js';

interface Props {
  /** Empty until one is chosen. */
  partyId: string;
  currency: string;
  /** They are met first, unless another debt is chosen. */
  suggested?: Coded[];
  /** It is chosen at first, in place of those. */
  chosen?: Coded;
}

export type Coded = Pick<PartyDebtView, 'id' | 'code'>;

/** The debt that a payment names, which a form gets as `debtId`. */
export function DebtChoice({ partyId, currency, suggested = [], chosen }: Props): JSX.Element {
  const id = useId();
  const list = call('GET /v1/parties/{id}/debts', { params: { id: partyId }, query: { status: 'All', currency } });
  const { data = [], error } = useWholeList(partyId ? list : undefined);
  const listed = data.find((debt) => debt.id === chosen?.id);
  return (
    <div class="field" hidden={!partyId}>
      <label for={id}>{words.metFirst}</label>
      <select key={`${partyId} ${chosen?.id ?? ''}`} id={id} name="debtId">
        {chosen && <option value={chosen.id}>{listed ? textOf(listed) : chosen.code}</option>}
        <option value={suggested[0]?.id ?? ''}>
          {suggested.length > 0
            ? suggested.map(({ code }) => code).reduce((first, next) => words.inTurn({ first, next }))
            : words.oldest}
        </option>
        {data
          .filter((debt) => debt !== listed && isRepayable(debt))
          .map((debt) => (
            <option key={debt.id} value={debt.id}>
              {textOf(debt)}
            </option>
          ))}
      </select>
      {error && <small class="late">{error}</small>}
    </div>
  );
}

/** Money that names a written-off debt recovers that loss. */
export function isRepayable({ outstanding, writtenOff }: Record<'outstanding' | 'writtenOff', string>): boolean {
  return !(isZero(outstanding) && isZero(writtenOff));
}

function textOf({ code, outstanding, writtenOff, currency, dispute, plan }: PartyDebtView): string {
  const next = plan?.instalments.find(({ unpaid }) => !isZero(unpaid));
  const parts = [
    !isZero(outstanding) && words.outstanding({ amount: money(outstanding, currency) }),
    !isZero(writtenOff) && words.writtenOff({ amount: money(writtenOff, currency) }),
    next && words.instalmentOn({ sum: money(next.unpaid, currency), day: dayInWords(next.dueOn) }),
    dispute && words.disputed,
  ];
  return `${code}: ${parts.filter(Boolean).join(', ')}`;
}
