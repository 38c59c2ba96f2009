import type { Day } from '../../../domain/ledger/days.js';
import type { Work } from '../../../operations/work.js';
import { existingPaper } from '../../store/paper/papers.js';
import { isStillTrue } from './grounds.js';

// What papers ask of collection, and tell it.

export const mayBeSent = async ({ tx: db, timeZone }: Work, paperId: string): Promise<boolean> =>
  isStillTrue({ db, timeZone }, await existingPaper(db, paperId));

export const letterSent: (work: Work, paperId: string, sentOn: Day) => Promise<void> = () => Promise.resolve();

export const letterMistaken: (work: Work, paperId: string) => Promise<void> = () => Promise.resolve();
