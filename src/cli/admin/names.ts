import { companyNamer } from '../../operations/company/show.js';
import type { Queries } from '../../store/database.js';
import type { FindNames } from '../client/names.js';

/** An admin command has the database, and may have no service to ask. */
export function namesIn(db: Queries): FindNames {
  return async (ids) => ids.map(await companyNamer(db, ids));
}
