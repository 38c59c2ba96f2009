import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PROGRESSED } from '../api/progress.js';

/** Of the long write that is under way, if there is one. */
export function Progress({ label }: { label: string }): JSX.Element | null {
  const [done, setDone] = useState<number>();
  useEffect(() => {
    const follow = (event: Event): void => setDone((event as CustomEvent<number>).detail);
    addEventListener(PROGRESSED, follow);
    return () => removeEventListener(PROGRESSED, follow);
  }, []);
  return done === undefined ? null : <progress aria-label={label} value={done} />;
}
