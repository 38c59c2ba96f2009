import { isSpanContextValid, trace } from '@opentelemetry/api';
import { pino, type DestinationStream, type LevelWithSilent } from 'pino';
import { errorCode, errorFrames } from './error-code.js';

/** Writes are synchronous, so the last lines before a crash are never lost. */
const openSink = (dest: number | string): DestinationStream => pino.destination({ dest, sync: true });

let sink = openSink(2);

/** One JSON object a line. `msg` is the event's name; an error goes under `err` and is reduced to its codes. */
export const log = pino(
  {
    level: 'warn',
    base: { service: 'rewards', pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: (error: unknown) => ({ code: errorCode(error), at: errorFrames(error) }) },
    mixin: () => {
      const span = trace.getActiveSpan()?.spanContext();
      return span && isSpanContextValid(span) ? { TraceId: span.traceId } : {};
    },
  },
  { write: (line: string) => sink.write(line) },
);

/** Until this is called, warnings and errors go to standard error. `destination` is a descriptor or a path. */
export function configureLog(level: LevelWithSilent, destination: number | string): void {
  log.level = level;
  sink = openSink(destination);
}
