import type { CompanyNames } from '../../contracts/company/views.js';
import { printable } from '../client/output.js';

/** An ID with its company's name beside it. A name that is not fresh says so. */
export function named({ names, freshness }: CompanyNames, id: string): string {
  if (!Object.hasOwn(names, id)) return id;
  return `${id} (${printable(names[id])}${freshness.status === 'Fresh' ? '' : '; name may be stale'})`;
}
