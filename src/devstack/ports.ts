import { randomInt } from 'node:crypto';
import getPort from 'get-port';

export const HOST = '127.0.0.1';

const PORT_NAMES = [
  'http',
  'postgres',
  'temporal',
  'temporalUi',
  'kafka',
  'kafkaSecure',
  'kafkaController',
  'smtp',
  'mailUi',
] as const;

/** `http` is kept for the service. It is chosen first, because it is the one that a user can ask for. */
export type Ports = Record<(typeof PORT_NAMES)[number], number>;

/** Below the ports of outgoing connections, one of which could otherwise take the port of a server that is restarting. */
const SPARE_PORTS = { from: 20_000, to: 32_000, tries: 50 };

/** Each listener gets the first of its wishes that is free, or else a spare port. */
export async function choosePorts(...wishes: (Partial<Ports> | undefined)[]): Promise<Ports> {
  const chosen: Partial<Ports> = {};
  for (const name of PORT_NAMES) {
    const spare = Array.from({ length: SPARE_PORTS.tries }, () => randomInt(SPARE_PORTS.from, SPARE_PORTS.to));
    chosen[name] = await getPort({ host: HOST, port: [...wishes.flatMap((wish) => wish?.[name] ?? []), ...spare] });
  }
  return chosen as Ports;
}
