import { errorCodes } from '../telemetry/error-code.js';

/** Prisma reports these under several codes of its own, so the SQLSTATE decides. */
export function isWriteConflict(error: unknown): boolean {
  return errorCodes(error).some((code) => code === '40001' || code === '40P01' || code === 'P2034');
}

/** PostgreSQL cannot store the value (classes 22 and 54): trying again will never help. */
export function isUnstorableInput(error: unknown): boolean {
  return errorCodes(error).some((code) => /^(22|54)[0-9A-Z]{3}$/.test(code));
}
