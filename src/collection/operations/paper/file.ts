import { found } from '../../../domain/refusal.js';
import type { Queries } from '../../../store/database.js';
import { findParties } from '../../../store/party/known.js';
import { fileNameOf, titleOf } from '../../domain/paper/title.js';
import { paperText } from '../../messages/papers.js';
import { existingPaper, pdfOf, type Paper } from '../../store/paper/papers.js';

export interface PaperFile {
  paper: Paper;
  title: string;
  fileName: string;
  /** As it was issued. */
  pdf: Buffer;
}

export async function readPaperFile(db: Queries, paperId: string): Promise<PaperFile> {
  const paper = await existingPaper(db, paperId);
  const pdf = found(await pdfOf(db, paper.id), paperText.paper({ paper: paperId }));
  const party = (await findParties(db, [paper.partyId])).get(paper.partyId);
  return { paper, title: titleOf(paper), fileName: fileNameOf(paper, party?.name ?? ''), pdf };
}
