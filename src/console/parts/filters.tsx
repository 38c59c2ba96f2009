import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Query } from '../api/call.js';
import { messageOf } from '../api/client.js';
import { goTo, linkTo } from '../shell/location.js';
import { typedAmount } from '../words/amounts.js';
import { Choice, optionsOf } from './choice.js';
import { CompanyPicker } from './company-picker.js';

type Kind = 'day' | 'amount' | 'text';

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
        {typed('From', 'from', 'day')}
        {typed('To', 'to', 'day')}
      </>
    ),
    currencyAmong: (currencies) => currencies.length > 1 && choice('Currency', 'currency', optionsOf(currencies)),
    company: (label) => (
      <CompanyPicker label={label} value={query.companyId} onChange={(companyId) => change({ companyId })} />
    ),
    clear: Object.keys(query).length > 0 && (
      <a class="button" href={linkTo(path)}>
        Clear filters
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
    if (input.current && input.current.value !== value) input.current.value = value;
    setProblem(undefined);
  }, [value]);

  function apply(control: HTMLInputElement): void {
    const text = control.value.trim();
    setProblem(undefined);
    try {
      // A year is reported digit by digit while it is typed.
      if (control.checkValidity()) onChange(kind === 'amount' && text ? typedAmount(text) : text);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <div class={`field ${kind}-filter`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={input}
        autocomplete="off"
        {...(kind === 'day' ? { type: 'date', min: '2000-01-01', max: '2999-12-31' } : { type: 'text' })}
        onChange={({ currentTarget }) => apply(currentTarget)}
      />
      {problem && (
        <small class="late" role="alert">
          {problem}
        </small>
      )}
    </div>
  );
}
