import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ControlProps, Field } from '../actions/action.js';
import { decimalsOf, grouped, typedAmount } from '../words/amounts.js';
import { words } from './accruals.words.js';
import { chosen, PartyControl } from './party-field.js';

// The distribution lines of a commission, as a form.

export interface Share {
  recipientId: string;
  amount: string;
}

export const linesField = (initial: readonly Share[]): Field => ({
  label: words.lines,
  control: (props) => <LineShares {...props} initial={initial} />,
});

/** Throws what is wrong with them. */
export function linesIn(all: (name: string) => string[], of: { amount: string; currency: string }): Share[] {
  const amounts = all('share');
  return all('recipientId').map((recipientId, index) => ({
    recipientId: chosen(recipientId, words.recipient({ number: index + 1 })),
    amount: typedAmount(amounts[index] ?? '', decimalsOf(of.amount), of.currency),
  }));
}

function LineShares({ initial, onChoose }: ControlProps & { initial: readonly Share[] }): JSX.Element {
  const [rows, setRows] = useState(() => initial.map((share) => ({ ...share, key: crypto.randomUUID() })));
  const change = (changed: typeof rows): void => {
    setRows(changed);
    onChoose();
  };
  return (
    <>
      {rows.map(({ key, recipientId, amount }, index) => (
        <div key={key} class="share">
          <PartyControl
            name="recipientId"
            label={words.recipient({ number: index + 1 })}
            initial={recipientId}
            onChoose={onChoose}
          />
          <div class="field">
            <label for={key}>{words.share({ number: index + 1 })}</label>
            <input
              id={key}
              name="share"
              required
              autocomplete="off"
              inputMode="decimal"
              defaultValue={amount && grouped(amount)}
            />
          </div>
          {rows.length > 1 && (
            <button
              type="button"
              aria-label={words.removeLine({ number: index + 1 })}
              onClick={() => change(rows.filter((row) => row.key !== key))}
            >
              ×
            </button>
          )}
        </div>
      ))}
      <div>
        <button
          type="button"
          onClick={() => change([...rows, { recipientId: '', amount: '', key: crypto.randomUUID() }])}
        >
          {words.addLine}
        </button>
      </div>
    </>
  );
}
