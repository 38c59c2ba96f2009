import { Refusal } from '../../src/domain/refusal.js';

/** Null if the rule lets it pass. */
export function refusalOf(rule: () => unknown): Refusal | null {
  try {
    rule();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const codeOf = (rule: () => unknown) => refusalOf(rule)?.code ?? 'allowed';
