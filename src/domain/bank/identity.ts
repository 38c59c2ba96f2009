// Which documents of a statement are lines that are stored already. All of them here have one account, direction,
// number and amount, and one date. A bank may fill or omit any other key from one export to the next.
import type { BankDocument } from './statement.js';

/** What may tell such documents apart. Empty or null if the export does not give it. */
export type Details = Pick<BankDocument, 'counterpartyAccount' | 'counterpartyInn' | 'purpose' | 'movedOn'>;

interface Compared<Source> extends Record<keyof Details, string> {
  source: Source;
}

const KEYS = ['counterpartyAccount', 'counterpartyInn', 'purpose', 'movedOn'] as const;

function compared<Source extends Details>(source: Source): Compared<Source> {
  return {
    source,
    counterpartyAccount: source.counterpartyAccount,
    counterpartyInn: source.counterpartyInn ?? '',
    // Exports differ in where they break a purpose, and encodings in their quotation marks.
    purpose: (source.purpose ?? '').toLowerCase().replace(/[^\p{L}\d]/gu, ''),
    movedOn: source.movedOn ?? '',
  };
}

type Pair = [Compared<unknown>, Compared<unknown>];

const areEqual = (...[one, other]: Pair): boolean => KEYS.every((key) => one[key] === other[key]);
const agreeIn = (key: keyof Details, ...[one, other]: Pair): boolean =>
  one[key] === '' || other[key] === '' || one[key] === other[key];
const agree = (...pair: Pair): boolean => KEYS.every((key) => agreeIn(key, ...pair));

/** One export may cut a purpose short, or give another account of the same payer. */
function mayBeOne(...[one, other]: Pair): boolean {
  const isSamePayer =
    one.counterpartyInn && other.counterpartyInn
      ? one.counterpartyInn === other.counterpartyInn
      : agreeIn('counterpartyAccount', one, other);
  const isSamePurpose = one.purpose.startsWith(other.purpose) || other.purpose.startsWith(one.purpose);
  return isSamePayer && isSamePurpose && agreeIn('movedOn', one, other);
}

/** Of the lines that were executed on the document's day, one that may be it though its export dated it otherwise. */
export function redatedAs<Line extends Details & Pick<BankDocument, 'documentDate'>>(
  document: Details & Pick<BankDocument, 'documentDate'>,
  lines: readonly Line[],
): Line | undefined {
  const sought = compared(document);
  return lines.find((line) => line.documentDate !== document.documentDate && mayBeOne(compared(line), sought));
}

export interface Identified<Document, Line> {
  /** Known lines of which the statement says more than was stored. */
  completed: { line: Line; document: Document }[];
  /** `similar` is a line, or an earlier one of these documents, from which it cannot be told. */
  added: { document: Document; similar: Line | Document | undefined }[];
}

/** Two documents of one statement are never one line. */
export function identify<Document extends Details, Line extends Details>(
  documents: readonly Document[],
  lines: readonly Line[],
): Identified<Document, Line> {
  const stored = lines.map(compared);
  const unpaired = new Set(stored);
  const pairOff = (document: Compared<Document>, fits: (...pair: Pair) => boolean): Compared<Line> | undefined => {
    for (const line of unpaired) if (fits(line, document) && unpaired.delete(line)) return line;
    return undefined;
  };
  const rest = documents.map(compared).filter((document) => !pairOff(document, areEqual));

  const candidates = [...unpaired];
  const earlier: Compared<Line | Document>[] = [...stored];
  const identified: Identified<Document, Line> = { completed: [], added: [] };
  for (const document of rest) {
    const line = pairOff(document, agree);
    if (!line) {
      const similar = earlier.find((other) => mayBeOne(other, document))?.source;
      identified.added.push({ document: document.source, similar });
      earlier.push(document);
    } else if (
      KEYS.some((key) => line[key] === '' && document[key] !== '') &&
      candidates.every((other) => other === line || !agree(other, document) || areEqual(other, line)) &&
      rest.every((other) => !agree(other, line) || areEqual(other, document))
    )
      identified.completed.push({ line: line.source, document: document.source });
  }
  return identified;
}
