import { systemActor } from '../../../domain/audit.js';
import type { Context } from '../../../operations/context.js';
import { perform } from '../../../operations/work.js';
import { findOpenRestore } from '../../../store/restore/restores.js';
import { findPapers } from '../../store/paper/papers.js';
import { isStillTrue } from './grounds.js';
import { mayGoOut } from './sending.js';

/** Keeps the list of what to send true between the times that a paper is about to leave. Collection does so for letters. */
export async function renewPapers(context: Context, signal: AbortSignal): Promise<void> {
  if (await findOpenRestore(context.db)) return;
  for (const paper of await findPapers(context.db, { status: 'Waiting', kind: { in: ['Act', 'SetOff'] } })) {
    if (signal.aborted) return;
    if (!(await isStillTrue(context, paper)))
      await perform(context, { actor: systemActor('reconciliation') }, (work) => mayGoOut(work, paper.id));
  }
}
