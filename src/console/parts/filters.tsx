import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Query } from '../api/call.js';
import { messageOf } from '../api/client.js';
import { goTo, linkTo } from '../shell/location.js';
import { grouped, typedAmount } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { dayAsTyped, typedDay } from '../words/typed-days.js';
import { Choice, optionsOf } from './choice.js';
import { CompanyPicker } from './company-picker.js';
import { DayInput } from './day-input.js';
import { words } from './parts.words.js';

type Kind = 'day' | 'amount' | 'text';

const SHOWN: Record<Kind, (value: string) => string> = { day: dayAsTyped, amount: grouped, text: String };
const READ: Record<Kind, (text: string) => string> = { day: typedDay, amount: typedAmount, text: String };

interface Controls {
  change: (changed: Query) => void;
  choice: (label: string, name: string, options: Record<string, string>) => JSX.Element;
  typed: (label: string, name: string, kind: Kind) => JSX.Element;
  company: (label: string) => JSX.Element;
  days: JSX.Element;
  /** Absent unless there is a choice. */
  currencyAmong: (currencies: string[]) => JSX.Element | false;
  /** Absent while no filter is set. */
  clear: JSX.Element | false;
}

/** The controls of a page's filters, which live in its address. */
export function filtersOf(path: string, query: Query): Controls {
  const change = (changed: Query): void => goTo(path, { ...query, ...changed });
  const choice: Controls['choice'] = (label, name, options) => (
    <Choice label={label} value={query[name]} options={options} onChange={(value) => change({ [name]: value })} />
  );
  const typed: Controls['typed'] = (label, name, kind) => (
    <Typed label={label} kind={kind} value={query[name]} onChange={(value) => change({ [name]: value })} />
  );
  return {
    change,
    choice,
    typed,
    days: (
      <>
        {typed(terms.from, 'from', 'day')}
        {typed(terms.to, 'to', 'day')}
        {query.from && query.to && query.from > query.to && (
          <small class="late" role="status">
            {words.backwards}
          </small>
        )}
      </>
    ),
    currencyAmong: (currencies) => currencies.length > 1 && choice(terms.currency, 'currency', optionsOf(currencies)),
    company: (label) => (
      <CompanyPicker label={label} value={query.companyId} onChange={(companyId) => change({ companyId })} />
    ),
    clear: Object.keys(query).length > 0 && (
      <a class="button" href={linkTo(path)}>
        {words.clearFilters}
      </a>
    ),
  };
}

interface Props {
  label: string;
  kind: Kind;
  value: string | undefined;
  onChange: (value: string) => void;
}

/** It applies on Enter, or when the focus leaves it. */
function Typed({ label, kind, value = '', onChange }: Props): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    if (input.current) input.current.value = SHOWN[kind](value);
    setProblem(undefined);
  }, [value]);

  function apply(control: HTMLInputElement): void {
    const text = control.value.trim();
    setProblem(undefined);
    try {
      onChange(text && READ[kind](text));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const shared = { id, onChange: ({ currentTarget }: { currentTarget: HTMLInputElement }) => apply(currentTarget) };
  return (
    <div class={`field ${kind}-filter`}>
      <label for={id}>{label}</label>
      {kind === 'day' ? (
        <DayInput {...shared} inputRef={input} />
      ) : (
        <input {...shared} ref={input} autocomplete="off" />
      )}
      {problem && (
        <small class="late" role="alert">
          {problem}
        </small>
      )}
    </div>
  );
}
