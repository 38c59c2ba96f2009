export const FAILED = 1;
export const WRONG_USAGE = 2;

/** Ends a command with one message on standard error. */
export class Failure extends Error {
  override readonly name = 'Failure';

  constructor(
    message: string,
    readonly exitCode = FAILED,
  ) {
    super(message);
  }
}

export function systemCodeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'Unknown';
}
