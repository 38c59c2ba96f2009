import { useState } from 'preact/hooks';
import { messageOf, NoAnswer, Refused, send } from '../api/client.js';
import { refreshResources } from '../api/use-resource.js';
import type { Labels } from '../words/faults.js';
import { withMentions, type Mentioned } from '../words/messages.js';
import type { Action } from './action.js';
import { words } from './actions.words.js';
import type { Request } from './read-form.js';

interface Progress {
  isBusy?: boolean;
  /** A dry run that went through, with the request that confirms it. */
  previewed?: { request: Request; answer: unknown };
  error?: string;
  /** The fields that the error is about. */
  faulty?: string[];
  /** What the user has said is other money. */
  distinct?: Mentioned[];
  /** What the error says may be this money. */
  similar?: Mentioned[];
}

interface Attempt extends Progress {
  /** `readForm` may throw what is wrong with the form. */
  preview: (readForm: () => Promise<Request>, distinct?: Mentioned[]) => void;
  /** Sends what was previewed. The API refuses it if it would now do anything else. */
  confirm: () => void;
  forget: () => void;
}

interface Listener {
  onDone: (answer: unknown) => void;
  onFailed: (cause: string) => void;
}

/** A dry run, and then the write. One key serves the whole dialog, so confirming again after a lost answer is safe. */
export function useAttempt(action: Action, { onDone, onFailed }: Listener): Attempt {
  const [idempotencyKey] = useState(() => crypto.randomUUID());
  const [progress, setProgress] = useState<Progress>({});
  const { previewed, distinct } = progress;
  const labels = Object.fromEntries(Object.entries(action.fields ?? {}).map(([name, { label }]) => [name, label]));

  async function write({ body, query }: Request, dryRun: boolean): Promise<unknown> {
    const { endpoint, method, path } = action;
    const request = { endpoint, method, path, query: { ...query, dryRun: String(dryRun) }, body };
    const answer = await send(request, dryRun ? {} : { idempotencyKey });
    const refusal = action.refusal?.(answer);
    if (refusal) throw new Error(refusal);
    return answer;
  }

  async function tryOut(readForm: () => Promise<Request>, others: Mentioned[]): Promise<Progress> {
    const { body: filledIn, query } = await readForm();
    const body = others.length > 0 ? { ...filledIn, distinctFrom: others.map(({ id }) => id) } : filledIn;
    const answer = await write({ body, query }, true);
    const { previewId } = answer as { previewId?: string };
    const pinned = action.pinned ? { ...body, ...action.pinned(answer) } : body;
    return { previewed: { request: { body: pinned, query: { ...query, previewId } }, answer } };
  }

  function fail(error: unknown): void {
    const cause = messageOf(error, labels);
    onFailed(error instanceof NoAnswer ? words.mayHaveGoneThrough({ cause }) : cause);
    if (!(error instanceof NoAnswer)) setProgress({ distinct, ...refused(error, labels) });
    else setProgress({ previewed, distinct, error: words.mayConfirmAgain({ cause }) });
  }

  return {
    ...progress,
    preview(readForm, others = []) {
      const waiting = { isBusy: true };
      // An answer is dropped if the form has changed since it was asked for.
      const show = (outcome: Progress): void =>
        setProgress((now) => (now === waiting ? { ...outcome, distinct: others } : now));
      setProgress(waiting);
      tryOut(readForm, others).then(show, (error: unknown) => show(refused(error, labels)));
    },
    confirm() {
      if (!previewed) return;
      setProgress({ previewed, distinct, isBusy: true });
      void warnOnLeaving(write(previewed.request, false)).then(onDone, fail).finally(refreshResources);
    },
    forget: () => setProgress({}),
  };
}

/** To reload or close the tab would stop a bulk action part of the way, and leave any write's outcome untold. */
function warnOnLeaving<T>(writing: Promise<T>): Promise<T> {
  const ask = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', ask);
  return writing.finally(() => removeEventListener('beforeunload', ask));
}

/** A person answers only for what the message has shown. If there is more, the next refusal names it. */
function refused(error: unknown, labels: Labels): Progress {
  const message = messageOf(error, labels);
  if (!(error instanceof Refused)) return { error: message };
  const { ids = [], fields } = error.problem;
  const mentioned = withMentions(message).filter((part) => typeof part !== 'string');
  return {
    error: message,
    faulty: fields?.map(({ field }) => field),
    similar: mentioned.filter(({ id }) => ids.includes(id)),
  };
}
