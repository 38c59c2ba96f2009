import type { Queries } from '../../store/database.js';
import { findOpenRestore } from '../../store/restore/restores.js';
import { isInShadow } from '../../store/shadow/mode.js';

/**
 * Why no letter is issued and no mail is sent. In shadow the old service deals with people. Until a restore is finished,
 * the books may lack what has happened.
 */
export async function whyStopped(db: Queries): Promise<'Shadow' | 'Restore' | null> {
  if (await isInShadow(db)) return 'Shadow';
  return (await findOpenRestore(db)) ? 'Restore' : null;
}
