// What a route says of its command, as `x-command` in the OpenAPI document. It loads no library, so commands start fast.

/**
 * Text with fields of the answer in braces: `{amount} {currency}`. `{field?}` prints nothing, but must be there. Of
 * several templates, the first is used whose fields are all there: neither null, false nor empty.
 */
export type Template = string | readonly string[];

export interface CommandDeclaration {
  /**
   * `payout add <id>`. An argument stands for the field that has its name as a flag, and otherwise for the path's
   * parameter or the file. `<id...>` calls the route for each.
   */
  usage: string;
  /** Every other field is a flag: `newDealId` is `--new-deal`, and `lines` a repeated `--line`. These are named otherwise. */
  flags?: Record<string, string | string[]>;
  defaults?: Record<string, string>;
  /** Flags without a value, which each set a field. */
  switches?: Record<string, { means: string; field: string; value: string | null }>;
  /** This flag gives the path's ID. Without it, the command makes up a new one. */
  newUnless?: string;
  /** The command has a DealId in place of the path's task, and acts on the deal's only open task, or on each. */
  task?: 'one' | 'each';
  /** Another route has the same words, and this flag chooses this one. */
  when?: string;
  /** By heading. A list is a table of them, and any other answer has a line for each. */
  columns?: Record<string, Template>;
  /** The field that holds the table's rows, in an answer that is more than a list. */
  rows?: string;
  /** What a list prints when it is empty. A list is read to its end, and is a line of JSON for each item. */
  empty?: string;
  /** In place of columns: a name in `src/cli/render/renderers.ts`. */
  render?: string;
  /** Like `render`, for what is printed after the columns, or after a write's changes. */
  notes?: string;
  /** `--out` saves `/v1/exports/NAME`, with the ending of its file. */
  export?: string;
  /** After a write, `--out` saves the file that the route of this name gives for the same ID. */
  saves?: string;
  /** The ID that a write has made, by what it is called. The first that the answer has is printed. */
  makes?: Record<string, Template>;
  /** Goes to standard error. */
  warning?: Template;
}

/** A command names itself so in `User-Agent`, and the audit log then says `cli`. */
export const COMMAND_AGENT = 'rewards-cli';

export const MAX_UPLOAD_MIB = 64;

/** A caller that accepts this gets long work as lines of JSON: its progress, and then an answer or a problem. */
export const PROGRESS_TYPE = 'application/x-ndjson';

/** `done` goes from 0 to 1 in each phase. */
export type Progress = (phase: string, done: number) => void;

/** Of an export, as RFC 9530 has it. */
export const DIGEST_HEADER = 'repr-digest';

export function digestHeader(sha256InBase64: string): string {
  return `sha-256=:${sha256InBase64}:`;
}
