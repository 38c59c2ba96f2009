import type { Day } from '../../../domain/ledger/days.js';
import type { PaperKind, PaperStatus } from './paper.js';

const TITLES: Record<PaperKind, string> = {
  Notice: 'Уведомление о задолженности',
  Reminder: 'Напоминание о задолженности',
  Claim: 'Претензия',
  SetOff: 'Заявление о зачёте',
  Act: 'Акт сверки взаимных расчётов',
};

/** File systems take 255 bytes, and a letter may have four. */
const MAX_NAME_LETTERS = 40;

const MARKS: Partial<Record<PaperStatus, string>> = { Outdated: 'УСТАРЕЛ', Withdrawn: 'ОТОЗВАН' };

/** Such as `Претензия № 12 от 01.03.2026`. */
export function titleOf({ kind, number, issuedOn }: { kind: PaperKind; number: bigint | null; issuedOn: Day }): string {
  return `${TITLES[kind]} ${number === null ? 'б/н' : `№ ${number}`} от ${issuedOn.split('-').reverse().join('.')}`;
}

/** Such as `Претензия_12_ООО-Ромашка.pdf`. Only the letters and digits of a name get into it. */
export function fileNameOf(paper: { kind: PaperKind; number: bigint; status: PaperStatus }, partyName: string): string {
  const hyphenated = (text: string): string => (text.normalize().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
  const whose = Array.from(hyphenated(partyName)).slice(0, MAX_NAME_LETTERS).join('');
  return `${[MARKS[paper.status], hyphenated(TITLES[paper.kind]), paper.number, whose].filter(Boolean).join('_')}.pdf`;
}
