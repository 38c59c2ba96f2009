import { setTimeout as sleep } from 'node:timers/promises';
import type { Readiness } from '../api/server.js';
import { Refusal } from '../domain/refusal.js';
import { openKafkaProbe } from '../gateways/kafka/probe.js';
import { grpcStatusOf, pingTemporal } from '../gateways/temporal/namespace.js';
import type { Context } from '../operations/context.js';
import { requireBooksTimeZone } from '../operations/ledger/time-zone.js';
import { pingDatabase } from '../store/database.js';
import { errorCode } from '../telemetry/error-code.js';

const TIMEOUT_MS = 2000;

export interface ReadinessChecks {
  run: Readiness;
  add: (name: string, isUp: () => boolean) => void;
  close: () => Promise<void>;
}

/** Why a server cannot be used, in codes that anyone may see. */
export function causeOf(error: unknown): string {
  return error instanceof Refusal ? error.code : (grpcStatusOf(error) ?? errorCode(error));
}

/** Asks the three servers, and whatever is added. */
export function readinessChecks({ db, kafka, temporal, timeZone }: Context): ReadinessChecks {
  const kafkaProbe = openKafkaProbe(kafka);
  const checks = new Map<string, () => boolean | Promise<true | string>>([
    ['postgresql', oneAtATime(() => pingDatabase(db).then(() => requireBooksTimeZone(db, timeZone)))],
    ['kafka', oneAtATime(kafkaProbe.ping)],
    ['temporal', oneAtATime(() => pingTemporal(temporal, TIMEOUT_MS))],
  ]);
  return {
    async run() {
      const answers = [...checks].map(async ([name, check]) => [name, await check()] as const);
      return Object.fromEntries(await Promise.all(answers));
    },
    add: (name, isUp) => checks.set(name, isUp),
    close: kafkaProbe.close,
  };
}

/** Callers share the ping that is under way, so neither many of them nor a server that hangs takes more connections. */
function oneAtATime(ping: () => Promise<void>): () => Promise<true | string> {
  let current: Promise<true | string> | undefined;
  return () => {
    current ??= ping()
      .then(() => true as const, causeOf)
      .finally(() => (current = undefined));
    return Promise.race([current, sleep(TIMEOUT_MS, 'NO_ANSWER', { ref: false })]);
  };
}
