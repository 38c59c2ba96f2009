import { Phrase } from '../language/phrase.js';

/** What a kind of spreadsheet holds. A column is headed by its own name, or by one of its other headings. */
export interface Layout<Column extends string> {
  /** For messages, such as `accruals`. */
  holds: Phrase;
  /** The first of a column's other headings is its Russian one. */
  headings: Record<Column, readonly string[]>;
  required: readonly Column[];
}

export function columnsOf<Column extends string>({ headings }: Layout<Column>): Column[] {
  return Object.keys(headings) as Column[];
}

/** As the template in each language has it. */
export function headingOf<Column extends string>({ headings }: Layout<Column>, column: Column): Phrase {
  return new Phrase({ en: column, ru: headings[column][0] ?? column });
}

/** Headings are compared without their letter case, spaces and punctuation. */
export function spellingOf(heading: string): string {
  return heading
    .normalize()
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[\s\p{Cf}_.:*/-]/gu, '');
}

const columnsBySpelling = new WeakMap<object, Map<string, string>>();

export function columnHeaded<Column extends string>(layout: Layout<Column>, heading: string): Column | undefined {
  let columns = columnsBySpelling.get(layout);
  if (!columns) {
    const spelled = columnsOf(layout).flatMap((name) =>
      [name, ...layout.headings[name]].map((text) => [spellingOf(text), name] as const),
    );
    // Of two columns with one spelling, the first has it.
    columnsBySpelling.set(layout, (columns = new Map(spelled.reverse())));
  }
  return columns.get(spellingOf(heading)) as Column | undefined;
}
