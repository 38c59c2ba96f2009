import { parse, v5 } from 'uuid';

// What is done again after a restore gets the IDs that it had, so that whoever reads our events sees repeats.
// Changing the namespace, or the facts that a caller passes, ends that for everything done before the change.

const NAMESPACE = parse('6f1d0b52-8c3e-4a7f-9b14-2e5a7c90d3b8');

export type Fact = string | number | bigint | null | undefined;

/** The same facts always give the same ID. */
export function derivedId(...facts: Fact[]): string {
  return v5(Buffer.from(JSON.stringify(facts.map((fact) => fact?.toString()))), NAMESPACE);
}

/** For what can happen twice with the same facts, such as a payment that was reversed. The caller holds a lock on them. */
export async function unusedId(facts: Fact[], find: (id: string) => Promise<object | null>): Promise<string> {
  for (let repeat = 0; ; repeat++) {
    const id = derivedId(...facts, repeat);
    if (!(await find(id))) return id;
  }
}
