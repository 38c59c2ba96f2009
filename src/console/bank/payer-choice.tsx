import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { BankLineView } from '../../contracts/bank.js';
import type { ControlProps } from '../actions/action.js';
import { DebtChoice, type Coded } from '../ledger/debt-choice.js';
import { DebtSearch } from '../ledger/debt-search.js';
import { Choice } from '../parts/choice.js';
import { CompanyPicker } from '../parts/company-picker.js';
import { currencySign } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './matching.words.js';

// Whose money a line is. A form gets each party as `partyId`, and the debt that it names as `debtId`.

type Props = ControlProps & { line: BankLineView };

type Suggestion = BankLineView['suggestions'][number];

export function debtsOf(partyId: string, suggestions: Suggestion[]): Suggestion['debts'] {
  return suggestions.find(({ payer }) => payer.id === partyId)?.debts ?? [];
}

/** One of those that are suggested, or any other company. */
export function PartyChoice({ line: { direction, suggestions, currency }, onChoose }: Props): JSX.Element {
  const role = direction === 'In' ? 'payer' : 'payee';
  const [suggested, suggest] = useState(suggestions[0]?.payer.id ?? '');
  const [other, setOther] = useState('');
  const [found, setFound] = useState<Coded>();
  const partyId = other || suggested;
  const options = Object.fromEntries(suggestions.map(({ payer: { id, name } }) => [id, name ?? shortId(id)]));
  return (
    <>
      <input type="hidden" name="partyId" value={partyId} />
      {suggested && !other && (
        <Choice label={words.suggested({ role })} value={suggested} options={options} onChange={suggest} />
      )}
      <CompanyPicker
        label={suggested && !other ? words.orAnother({ role }) : direction === 'In' ? terms.payer : terms.payee}
        value={other}
        onChange={(id) => {
          setOther(id);
          setFound(undefined);
          onChoose();
        }}
      />
      {direction === 'In' && (
        <>
          <DebtSearch
            onFound={(debt) => {
              setOther(debt.recipientId);
              setFound(debt);
              onChoose();
            }}
          />
          <DebtChoice partyId={partyId} currency={currency} suggested={debtsOf(partyId, suggestions)} chosen={found} />
        </>
      )}
    </>
  );
}

/** It starts with a part for each suggested payer, and with two at least. Each has an `amount` too. */
export function Parts({ line: { suggestions, currency }, onChoose }: Props): JSX.Element {
  const [parts, setParts] = useState<{ key: number; partyId: string; debt?: Coded }[]>(() =>
    Array.from({ length: Math.max(2, suggestions.length) }, (_, key) => ({
      key,
      partyId: suggestions[key]?.payer.id ?? '',
    })),
  );
  const nextKey = useRef(parts.length);
  const change = (changed: typeof parts): void => {
    setParts(changed);
    onChoose();
  };
  return (
    <>
      {parts.map(({ key, partyId, debt }, index) => (
        <div key={key} class="part" role="group" aria-label={words.part({ number: index + 1 })}>
          <div class="spread">
            <strong>
              {partyId
                ? words.part({ number: index + 1 })
                : words.unnamedPart({ number: index + 1, quiet: (text) => <span class="muted">{text}</span> })}
            </strong>
            <button type="button" onClick={() => change(parts.filter((part) => part.key !== key))}>
              {terms.remove}
            </button>
          </div>
          <input type="hidden" name="partyId" value={partyId} />
          <CompanyPicker
            label={terms.payer}
            value={partyId}
            onChange={(id) => change(parts.with(index, { key, partyId: id }))}
          />
          {(!partyId || debt) && (
            <DebtSearch
              onFound={(found) => change(parts.with(index, { key, partyId: found.recipientId, debt: found }))}
            />
          )}
          <label class="field">
            <span class="label">{terms.amountIn({ currency: currencySign(currency) })}</span>
            <input name="amount" required autocomplete="off" inputMode="decimal" />
          </label>
          <DebtChoice
            partyId={partyId}
            currency={currency}
            suggested={debtsOf(partyId, suggestions).slice(0, 1)}
            chosen={debt}
          />
        </div>
      ))}
      <div>
        <button type="button" onClick={() => change([...parts, { key: nextKey.current++, partyId: '' }])}>
          {words.addPart}
        </button>
      </div>
    </>
  );
}
