const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** If a signal comes before the work has ended, the command takes its last step, and then ends by that signal. */
export function ifInterrupted<T>(work: Promise<T>, lastStep: () => void): Promise<T> {
  function interrupt(signal: NodeJS.Signals): void {
    lastStep();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.once(signal, interrupt);
  return work.finally(() => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  });
}
