import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BankLineView } from '../../contracts/bank.js';
import type { PaymentView, RefundView } from '../../contracts/ledger/views.js';
import type { ControlProps } from '../actions/action.js';
import { call } from '../api/call.js';
import type { Resource } from '../api/use-resource.js';
import { useWholeList } from '../api/use-whole-list.js';
import { CompanyPicker } from '../parts/company-picker.js';
import { CompanyById } from '../parts/company.js';
import { Tick } from '../parts/tick.js';
import { money, sumOf } from '../words/amounts.js';
import { paperOf, paperOfLine, TRANSFER_NAMES } from '../words/transfers.js';
import { words } from './matching.words.js';

// What a line is linked to. A form gets each payment or refund as `transferId`, and each further line as `lineId`.

type Candidate = Omit<BankLineView['mayBe'][number], 'confirmed'>;

interface Props extends ControlProps {
  line: BankLineView;
  /** It is to be all of the line's money, which further lines may share. */
  isWhole?: boolean;
}

/** The only one that has the line's amount. It is ticked at first. */
export function likeliestFor({ mayBe, amount }: BankLineView): Candidate | undefined {
  const [only, second] = mayBe.filter((transfer) => transfer.amount === amount);
  return second ? undefined : only;
}

export function LinkChoice({ line, isWhole, onChoose }: Props): JSX.Element {
  const { direction, currency, mayBe, suggestions, status } = line;
  const kind = { transfer: TRANSFER_NAMES[direction] };
  const [ticked, tick] = useState<Candidate[]>(() => (isWhole ? [likeliestFor(line) ?? []].flat() : []));
  const [lines, tickLines] = useState<BankLineView[]>([]);
  const [partyId, setPartyId] = useState('');
  const ofParty = useUnlinked(line, partyId);
  const offered = new Map([...mayBe, ...(ofParty.data ?? []), ...ticked].map((one) => [one.id, one]));
  const [first] = ticked;
  // Only a line that waits says whom it points to.
  const isOthers =
    (suggestions.length > 0 || status !== 'Waiting') &&
    !suggestions.some(({ payer }) => ticked.some((one) => one.partyId === payer.id));
  const total = (all: { amount: string }[]): string => money(sumOf(all.map(({ amount }) => amount)), currency);
  return (
    <>
      <Ticks
        label={isWhole ? words.bookedWhole(kind) : words.bookedParts(kind)}
        name="transferId"
        {...{ offered: [...offered.values()], ticked, tick }}
      >
        {(transfer) => (
          <>
            {paperOf(transfer)}: {money(transfer.amount, currency)} · <CompanyById id={transfer.partyId} />
          </>
        )}
      </Ticks>
      <CompanyPicker
        label={isWhole ? words.find(kind) : words.findPart}
        value={partyId}
        onChange={(id) => {
          setPartyId(id);
          onChoose();
        }}
      />
      <Lack of={ofParty} empty={words.noneUnlinked({ ...kind, currency })} />
      {isWhole && <FurtherLines line={line} ticked={lines} tick={tickLines} />}
      {isWhole && first && isOthers && (
        <Tick key={first.partyId} name="paidFor" value={first.partyId}>
          {words.paidFor({ party: <CompanyById id={first.partyId} />, role: direction === 'In' ? 'payer' : 'payee' })}
        </Tick>
      )}
      {isWhole && first && (
        <p class={total([line, ...lines]) === total(ticked) ? 'muted' : 'late'}>
          {words.compared({ bank: total([line, ...lines]), books: total(ticked) })}
        </p>
      )}
    </>
  );
}

function useUnlinked({ direction, currency }: BankLineView, partyId: string): Resource<Candidate[]> {
  const list =
    direction === 'In'
      ? call('GET /v1/payments', { query: { payerId: partyId } })
      : call('GET /v1/refunds', { query: { partyId } });
  const { data, error } = useWholeList<PaymentView | RefundView>(partyId ? list : undefined);
  const unlinked = data?.filter((one) => one.currency === currency && !one.reversedBy && one.bankLineIds.length === 0);
  return { data: unlinked?.map((one) => ({ ...one, partyId })), error };
}

interface Ticking<Item> {
  ticked: Item[];
  tick: (ticked: Item[]) => void;
}

/** The other lines that wait, those from the same account first. They are read only when they are asked for. */
function FurtherLines({ line, ...ticking }: { line: BankLineView } & Ticking<BankLineView>): JSX.Element {
  const { id, direction, currency, payerAccount } = line;
  const [isAsked, ask] = useState(false);
  const { data, error } = useWholeList(isAsked ? call('GET /v1/bank-lines', { query: { direction } }) : undefined);
  const rank = (other: BankLineView): number => Number(other.payerAccount !== payerAccount);
  const offered = data
    ?.filter((other) => other.id !== id && other.currency === currency)
    .sort((one, other) => rank(one) - rank(other));
  return (
    <details onToggle={() => ask(true)}>
      <summary>{words.severalLines}</summary>
      <Ticks label={words.otherLines} name="lineId" offered={offered ?? []} {...ticking}>
        {(other) => (
          <>
            {paperOfLine(other)}: {money(other.amount, currency)}
            {other.payerName && ' · '}
            <bdi>{other.payerName}</bdi>
          </>
        )}
      </Ticks>
      <Lack of={{ data: offered, error }} empty={words.noOtherLine} />
    </details>
  );
}

interface TicksProps<Item> extends Ticking<Item> {
  label: string;
  name: string;
  offered: Item[];
  children: (item: Item) => ComponentChildren;
}

function Ticks<Item extends { id: string }>(props: TicksProps<Item>): JSX.Element | null {
  const { label, name, offered, ticked, tick, children } = props;
  if (offered.length === 0) return null;
  return (
    <div class="field" role="group" aria-label={label}>
      <span class="label">{label}</span>
      <div class="scrolling">
        {offered.map((item) => {
          const others = ticked.filter(({ id }) => id !== item.id);
          return (
            <Tick
              key={item.id}
              name={name}
              value={item.id}
              isTicked={others.length < ticked.length}
              onTick={(isTicked) => tick(isTicked ? [...others, item] : others)}
            >
              {children(item)}
            </Tick>
          );
        })}
      </div>
    </div>
  );
}

/** Why a list has nothing to offer. */
function Lack({ of: { data, error }, empty }: { of: Resource<unknown[]>; empty: string }): JSX.Element | null {
  if (error) return <small class="late">{error}</small>;
  return data?.length === 0 ? <small>{empty}</small> : null;
}
