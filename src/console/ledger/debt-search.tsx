import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { DebtView } from '../../contracts/compensation/views.js';
import { call } from '../api/call.js';
import { messageOf, send } from '../api/client.js';
import { may, useSession } from '../shell/session.js';
import { NAMES } from '../words/names.words.js';
import { words } from './debts.words.js';

/** A code has at least so many. */
const DIGITS = 8;

/** Finds the debt as soon as its code is whole. The digits alone will do. */
export function DebtSearch({ onFound }: { onFound: (debt: DebtView) => void }): JSX.Element | null {
  const id = useId();
  const latest = useRef('');
  const [problem, setProblem] = useState<string>();
  if (!may(useSession(), 'GET /v1/debts/{id}')) return null;

  function search(typed: string): void {
    const digits = (latest.current = typed.replace(/\D/g, ''));
    setProblem(undefined);
    if (digits.length < DIGITS) return;
    send(call('GET /v1/debts/{id}', { params: { id: `BKM-${digits}` } })).then(
      (debt) => latest.current === digits && onFound(debt),
      (error: unknown) => latest.current === digits && setProblem(messageOf(error, { id: NAMES.Debt })),
    );
  }

  return (
    <div class="field">
      <label for={id}>{words.byCode}</label>
      <input
        id={id}
        type="search"
        autocomplete="off"
        maxLength={30}
        onInput={({ currentTarget }) => search(currentTarget.value)}
      />
      <small class="late" aria-live="polite">
        {problem}
      </small>
    </div>
  );
}
