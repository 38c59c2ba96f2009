import { useState } from 'preact/hooks';
import { messageOf, NoAnswer, send } from '../api/client.js';
import { refreshResources } from '../api/use-resource.js';
import type { Action } from './action.js';
import type { Request } from './read-form.js';

interface Progress {
  isBusy?: boolean;
  /** A dry run that went through, with the request that confirms it. */
  previewed?: { request: Request; answer: unknown };
  error?: string;
}

interface Attempt extends Progress {
  /** `readForm` may throw what is wrong with the form. */
  preview: (readForm: () => Promise<Request>) => void;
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
  const { previewed } = progress;

  async function write({ body, query }: Request, dryRun: boolean): Promise<unknown> {
    const { endpoint, method, path } = action;
    const request = { endpoint, method, path, query: { ...query, dryRun: String(dryRun) }, body };
    const answer = await send(request, dryRun ? {} : { idempotencyKey });
    const refusal = action.refusal?.(answer);
    if (refusal) throw new Error(refusal);
    return answer;
  }

  async function tryOut(readForm: () => Promise<Request>): Promise<Progress> {
    const { body, query } = await readForm();
    const answer = await write({ body, query }, true);
    const { previewId } = answer as { previewId?: string };
    const pinned = action.pinned ? { ...body, ...action.pinned(answer) } : body;
    return { previewed: { request: { body: pinned, query: { ...query, previewId } }, answer } };
  }

  function fail(error: unknown): void {
    onFailed(messageOf(error) + (error instanceof NoAnswer ? ' It may have gone through.' : ''));
    if (!(error instanceof NoAnswer)) setProgress({ error: messageOf(error) });
    else setProgress({ previewed, error: `${error.message} It may have gone through. Confirming again is safe.` });
  }

  return {
    ...progress,
    preview(readForm) {
      const waiting = { isBusy: true };
      // An answer is dropped if the form has changed since it was asked for.
      const show = (outcome: Progress): void => setProgress((now) => (now === waiting ? outcome : now));
      setProgress(waiting);
      tryOut(readForm).then(show, (error: unknown) => show({ error: messageOf(error) }));
    },
    confirm() {
      if (!previewed) return;
      setProgress({ previewed, isBusy: true });
      void write(previewed.request, false).then(onDone, fail).finally(refreshResources);
    },
    forget: () => setProgress({}),
  };
}
