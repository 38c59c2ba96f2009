import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { PartyDebtView } from '../../contracts/ledger/parties.js';
import { call } from '../api/call.js';
import { useWholeList } from '../api/use-whole-list.js';
import { isZero, money } from '../words/amounts.js';
import { words } from './debts.words.js';

interface Props {
  /** Empty until one is chosen. */
  partyId: string;
  currency: string;
  /** They are met first, unless another debt is chosen. */
  suggested?: { id: string; code: string }[];
}

/** The debt that a payment names, which a form gets as `debtId`. */
export function DebtChoice({ partyId, currency, suggested = [] }: Props): JSX.Element {
  const id = useId();
  const list = call('GET /v1/parties/{id}/debts', { params: { id: partyId }, query: { status: 'All', currency } });
  const { data = [], error } = useWholeList(partyId ? list : undefined);
  return (
    <div class="field" hidden={!partyId}>
      <label for={id}>{words.metFirst}</label>
      <select key={partyId} id={id} name="debtId">
        <option value={suggested[0]?.id ?? ''}>
          {suggested.length > 0
            ? suggested.map(({ code }) => code).reduce((first, next) => words.inTurn({ first, next }))
            : words.oldest}
        </option>
        {data.filter(isRepayable).map((debt) => (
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

function textOf({ code, outstanding, writtenOff, currency, dispute }: PartyDebtView): string {
  const parts = [
    !isZero(outstanding) && words.outstanding({ amount: money(outstanding, currency) }),
    !isZero(writtenOff) && words.writtenOff({ amount: money(writtenOff, currency) }),
    dispute && words.disputed,
  ];
  return `${code}: ${parts.filter(Boolean).join(', ')}`;
}
