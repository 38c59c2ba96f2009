import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { operationAt } from '../api/operations.js';
import { Explained } from '../parts/explained.js';
import { Mention } from '../parts/mention.js';
import { Notice } from '../parts/page.js';
import { Progress } from '../parts/progress.js';
import type { Mentioned } from '../words/messages.js';
import { terms } from '../words/terms.words.js';
import type { Action, Values } from './action.js';
import { words } from './actions.words.js';
import { Effect, proposalIn } from './effect.js';
import { FormField } from './form-field.js';
import { readForm, textsOf } from './read-form.js';
import { useAttempt } from './use-attempt.js';

interface Props {
  action: Action;
  /** News that `lasts` stays until it is closed. */
  onNews: (text: string, lasts?: boolean) => void;
  onClose: () => void;
}

/** Nothing can be confirmed before its dry run has been shown, and any edit takes that back. */
export function ActionDialog({ action, onNews, onClose }: Props): JSX.Element {
  const { label, subject, explanation, fields = {}, done } = action;
  const { required } = operationAt(action.endpoint);
  const dialog = useRef<HTMLDialogElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const untouched = useRef<Values>({});
  const [report, setReport] = useState<ComponentChildren>();
  const close = (): void => dialog.current?.close();
  // The page may have gone while the write was on its way, and taken the dialog with it.
  const isGone = (): boolean => !dialog.current?.open;
  const {
    isBusy,
    previewed,
    error,
    faulty = [],
    similar = [],
    distinct = [],
    ...attempt
  } = useAttempt(action, {
    onDone(answer) {
      action.onDone?.();
      if (typeof done === 'string') onNews(proposalIn(answer) ? words.proposed : done);
      else if (isGone()) onNews(words.ended({ action: label }), true);
      else setReport(done(answer));
      if (typeof done === 'string') close();
    },
    onFailed: (cause) => isGone() && onNews(words.failed({ action: label, cause }), true),
  });
  // Until the write is answered, the form must go on showing what was sent, and stay to show a failure.
  const isWriting = Boolean(isBusy && previewed);
  const isConfirmable = previewed !== undefined && !isBusy && (action.isConfirmable?.(previewed.answer) ?? true);

  const preview = (filledIn: HTMLFormElement | null, others: Mentioned[]): void => {
    if (filledIn) attempt.preview(() => readForm(filledIn, action, untouched.current), others);
  };

  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (form.current) untouched.current = textsOf(form.current);
    if (!action.awaitsChoice && form.current?.checkValidity()) form.current.requestSubmit();
  }, []);

  // In a long form, the answer would come below the fold.
  useLayoutEffect(() => {
    if (previewed ?? error) outcome.current?.scrollIntoView({ block: 'nearest' });
  }, [previewed, error]);

  return (
    <dialog
      ref={dialog}
      class={typeof done === 'string' ? undefined : 'wide'}
      aria-labelledby="action-title"
      aria-describedby="action-subject"
      onClose={onClose}
      onCancel={(event) => {
        if (isWriting && !report) event.preventDefault();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || report) return;
        event.preventDefault();
        if (isConfirmable) attempt.confirm();
      }}
    >
      <form
        ref={form}
        onInput={attempt.forget}
        onSubmit={(event) => {
          event.preventDefault();
          preview(event.currentTarget, distinct);
        }}
      >
        <h2 id="action-title">{label}</h2>
        <p id="action-subject" class="subject">
          {subject}
        </p>
        {report ? (
          <Report onClose={close}>{report}</Report>
        ) : (
          <fieldset disabled={isWriting}>
            <p class="muted">{explanation}</p>
            {Object.entries(fields).map(([name, field]) => (
              <FormField
                key={name}
                name={name}
                field={field}
                required={required[name]}
                isFaulty={faulty.includes(name)}
                onChoose={attempt.forget}
              />
            ))}
            {distinct.length > 0 && <Distinct from={distinct} />}
            <div ref={outcome} class="answer">
              <div aria-live="polite">
                {previewed && <Effect action={action} answer={previewed.answer} />}
                {isBusy && <Progress label={previewed ? words.writing : words.previewing} />}
              </div>
              {error && (
                <Notice tone="bad">
                  <Explained message={error} ownId={/[\da-f-]{36}/.exec(action.path)?.[0]} />
                </Notice>
              )}
            </div>
            <div class="actions">
              <button type="button" onClick={close}>
                {words.cancel}
              </button>
              {similar.length > 0 && (
                <button type="button" onClick={() => preview(form.current, [...distinct, ...similar])}>
                  {words.otherMoney}
                </button>
              )}
              <button type="submit" class={previewed ? undefined : 'primary'}>
                {words.preview}
              </button>
              <button
                type="button"
                class="primary"
                title={words.confirmKeys}
                aria-keyshortcuts="Control+Enter"
                disabled={!isConfirmable}
                onClick={attempt.confirm}
              >
                {words.confirm}
              </button>
            </div>
          </fieldset>
        )}
      </form>
    </dialog>
  );
}

function Distinct({ from }: { from: Mentioned[] }): JSX.Element {
  return (
    <Notice tone="warning">
      <span>
        {words.otherMoneyThan}
        {from.map((one) => (
          <span key={one.id} class="line">
            {one.noun ? words.mentioned({ noun: one.noun, mention: <Mention of={one} /> }) : <Mention of={one} />}
          </span>
        ))}
      </span>
    </Notice>
  );
}

function Report({ onClose, children }: { onClose: () => void; children: ComponentChildren }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <>
      <section class="effect" aria-label={terms.outcome}>
        <h3>{words.whatWasDone}</h3>
        {children}
      </section>
      <div class="actions">
        <button ref={button} type="button" class="primary" onClick={onClose}>
          {terms.close}
        </button>
      </div>
    </>
  );
}
