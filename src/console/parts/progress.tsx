import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PROGRESSED } from '../api/progress.js';
import { PHASES } from './progress.words.js';

interface Step {
  phase: string;
  done: number;
}

/** Of the write that is under way. Until that has said how far it is, the bar has no value. */
export function Progress({ label }: { label: string }): JSX.Element {
  const [step, setStep] = useState<Step>();
  useLayoutEffect(() => {
    const follow = (event: Event): void => setStep((event as CustomEvent<Step>).detail);
    addEventListener(PROGRESSED, follow);
    return () => removeEventListener(PROGRESSED, follow);
  }, []);
  // After a long preview, it would come below the fold.
  const bar = useRef<HTMLLabelElement>(null);
  useLayoutEffect(() => {
    bar.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const known = step && step.done > 0 ? step : undefined;
  return (
    <label ref={bar} class="effect progress">
      {known ? (PHASES[known.phase] ?? known.phase) : label}
      {known ? <progress key="known" value={known.done} /> : <progress />}
    </label>
  );
}
