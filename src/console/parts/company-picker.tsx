import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { may, useSession } from '../shell/session.js';
import { named, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { CompanyById } from './company.js';
import { COMPANY_TYPES, words } from './parts.words.js';

const PAUSE_MS = 200;
const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

interface Props {
  label: string;
  value: string | undefined;
  /** With the empty text when the choice is taken back. */
  onChange: (id: string) => void;
}

/** Finds a company by its name or INN, or takes its ID. Enter chooses the first that is found. */
export function CompanyPicker({ label, value, onChange }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  const choose = (id: string): void => {
    wasUsed.current = true;
    onChange(id);
  };
  // The control that had the keyboard's focus is replaced by the other.
  useEffect(() => {
    if (wasUsed.current) box.current?.querySelector<HTMLElement>('input, button')?.focus();
    wasUsed.current = false;
  }, [value]);
  return (
    <div class="field picker" ref={box}>
      {value ? (
        <>
          <span class="label">{label}</span>
          <span class="chip">
            <CompanyById id={value} />
            <button type="button" aria-label={words.chooseAnother({ label })} onClick={() => choose('')}>
              ×
            </button>
          </span>
        </>
      ) : (
        <Search label={label} choose={choose} />
      )}
    </div>
  );
}

function Search({ label, choose }: { label: string; choose: (id: string) => void }): JSX.Element {
  const id = useId();
  const maySearch = may(useSession(), 'GET /v1/companies');
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const found = useResource(search && maySearch ? call('GET /v1/companies', { query: { search } }) : undefined);
  const matches = search === typed ? found.data?.items : undefined;
  return (
    <>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="search"
        autocomplete="off"
        maxLength={100}
        placeholder={maySearch ? terms.nameOrInn : words.companyId}
        onInput={({ currentTarget }) => {
          const text = currentTarget.value.trim();
          if (GUID.test(text)) choose(text.toLowerCase());
          else setTyped(text);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || typed === '') return;
          event.preventDefault();
          if (matches?.[0]) choose(matches[0].id);
        }}
      />
      <div class="matches" aria-live="polite">
        {found.error}
        {matches?.length === 0 && <span class="muted">{words.noSuchCompany}</span>}
        {matches?.map(({ id, name, inn, type }) => (
          <button key={id} type="button" onClick={() => choose(id)}>
            <bdi>{name ?? shortId(id)}</bdi>{' '}
            <small>
              {[type && named(type, COMPANY_TYPES), inn && terms.withInn({ inn })].filter(Boolean).join(' · ')}
            </small>
          </button>
        ))}
      </div>
    </>
  );
}
