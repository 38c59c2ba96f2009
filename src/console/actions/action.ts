import type { ComponentChildren } from 'preact';
import type { Permission } from '../shell/session.js';

export interface Field {
  name: string;
  label: string;
  hint?: string;
  initial?: string;
  required?: boolean;
  kind?: 'amount' | 'count' | 'long-text';
  /** Of an amount's currency. Two, unless given. */
  decimals?: number;
  /** Labels by value. With them it is a choice. */
  options?: Record<string, string>;
}

/** By field name. What was left empty is absent. */
export type Values = Partial<Record<string, string>>;

/** One write of the API, as the console offers it. */
export interface Action<Answer = never> {
  /** On its button, and the title of its dialog. */
  label: string;
  explanation: ComponentChildren;
  permission: Permission;
  path: string;
  method?: 'PATCH';
  fields?: Field[];
  /** The values themselves, unless given. */
  body?: (values: Values) => object;
  /** What the dry run filled in, such as "all that remains". It is confirmed as shown, not worked out again. */
  pinned?: (answer: Answer) => object;
  /** Shows the dry run's answer, in addition to the audit lines that it lists. */
  effect?: (answer: Answer) => ComponentChildren;
  /** Why an answer that is no HTTP error still means that nothing was, or would be, done. */
  refusal?: (answer: Answer) => string | undefined;
  done: string;
}
