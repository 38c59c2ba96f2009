import type { Progress } from '../../contracts/command.js';

const WIDTH = 30;
const LINE_EVERY_MS = 2000;
const ERASE_LINE = '\r\x1b[K';

let nextLineAt = Date.now() + LINE_EVERY_MS;
let isDrawn = false;

/** On standard error: redrawn in place on a terminal, and otherwise as a line now and then. */
export function showStatus(text: string, isDue = Date.now() >= nextLineAt): void {
  isDrawn = process.stderr.isTTY;
  if (isDrawn) process.stderr.write(ERASE_LINE + text);
  else if (isDue) {
    process.stderr.write(`${text}\n`);
    nextLineAt = Date.now() + LINE_EVERY_MS;
  }
}

/** The last count is always shown. */
export function showCount(doing: string, done: number, total: number): void {
  showStatus(`${doing}: ${done} of ${total}`, done === total || undefined);
}

export const showProgress: Progress = (phase, done) =>
  showStatus(`${phase} ${'█'.repeat(done * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(done * 100)}%`);

/** For work that cannot say how far it is. */
export function whileWorking<T>(work: Promise<T>): Promise<T> {
  const timer = setInterval(() => showStatus(`Working, for ${Math.round(process.uptime())} s`), LINE_EVERY_MS);
  return work.finally(() => {
    clearInterval(timer);
    clearStatus();
  });
}

export function clearStatus(): void {
  if (isDrawn) process.stderr.write(ERASE_LINE);
  isDrawn = false;
}
