import { useState } from 'preact/hooks';
import { messageOf, send, withQuery } from '../api/client.js';
import { refreshResources } from '../api/use-resource.js';
import type { Action } from './action.js';

interface Progress {
  isBusy?: boolean;
  /** A dry run that went through, with the body that it was for. */
  previewed?: { body: object; answer: unknown };
  error?: string;
}

interface Attempt extends Progress {
  preview: (body: object) => void;
  /** Sends exactly what was previewed. */
  confirm: () => void;
  forget: () => void;
}

/** A dry run, and then the write. One key serves the whole dialog, so confirming again after a lost answer is safe. */
export function useAttempt(action: Action, onDone: () => void): Attempt {
  const [idempotencyKey] = useState(() => crypto.randomUUID());
  const [progress, setProgress] = useState<Progress>({});
  const { previewed } = progress;

  async function write(body: object, dryRun: boolean): Promise<unknown> {
    const path = withQuery(action.path, { dryRun: String(dryRun) });
    const sending = { method: action.method ?? 'POST', body, ...(!dryRun && { idempotencyKey }) };
    const answer = await send<never>(path, sending);
    const refusal = action.refusal?.(answer);
    if (refusal) throw new Error(refusal);
    return answer;
  }

  return {
    ...progress,
    preview(body) {
      const waiting = { isBusy: true };
      // An answer is dropped if the form has changed since it was asked for.
      const settle = (outcome: Progress): void => setProgress((now) => (now === waiting ? outcome : now));
      setProgress(waiting);
      write(body, true).then(
        (answer) => settle({ previewed: { body, answer } }),
        (error: unknown) => settle({ error: messageOf(error) }),
      );
    },
    confirm() {
      if (!previewed) return;
      setProgress({ previewed, isBusy: true });
      void write(previewed.body, false)
        .then(onDone, (error: unknown) => setProgress({ previewed, error: messageOf(error) }))
        .finally(refreshResources);
    },
    forget: () => setProgress({}),
  };
}
