import type { Phrase } from '../../language/phrase.js';
import { bankText } from '../../messages/bank-lines.js';
import { sheetText } from '../../messages/sheets.js';

// The layout of `1CClientBankExchange`: a header, then sections of accounts and of documents, all of `Key=value` lines.

/** A file's lines, some at a time. */
export type Lines = AsyncIterable<readonly string[]> | Iterable<readonly string[]>;

/** A real section has one or two thousand. All that is outside the sections counts as the header. */
export const MAX_SECTION_CHARACTERS = 100_000;

const MAX_FAULTS = 20;

/** The first faults of a file. None quotes a value, because a statement is private. */
export class Faults {
  readonly texts = new Map<string, Phrase>();

  get isFull(): boolean {
    return this.texts.size >= MAX_FAULTS;
  }

  add(line: number, problem: Phrase): void {
    const fault = sheetText.inLine({ line, problem });
    if (!this.isFull) this.texts.set(String(fault), fault);
  }
}

export interface Field {
  value: string;
  line: number;
}

const spellingOf = (key: string): string => key.trim().toLowerCase().replaceAll('ё', 'е');
const tidy = (value: string): string => value.replace(/[\p{Cc}\s]+/gu, ' ').trim();

export class Section {
  characters = 0;
  private readonly fields = new Map<string, Field[]>();

  constructor(
    readonly kind: 'header' | 'account' | 'document',
    readonly line: number,
  ) {}

  /** Empty if it is absent. */
  get(key: string): string {
    return tidy(this.fields.get(spellingOf(key))?.[0]?.value ?? '');
  }

  /** Of a value that goes on over several lines. */
  linesOf(key: string): string[] {
    return (this.fields.get(spellingOf(key))?.[0]?.value ?? '').split('\n').map(tidy).filter(Boolean);
  }

  all(key: string): Field[] {
    return (this.fields.get(spellingOf(key)) ?? []).map(({ value, line }) => ({ value: tidy(value), line }));
  }

  lineOf(key: string): number {
    return this.fields.get(spellingOf(key))?.[0]?.line ?? this.line;
  }

  /** Returns how many values the key has now. */
  add(key: string, field: Field): number {
    const fields = this.fields.get(key);
    if (fields) return fields.push(field);
    this.fields.set(key, [field]);
    return 1;
  }
}

const SIGNATURE = spellingOf('1CClientBankExchange');
const OPENS = new Map<string, Section['kind']>([
  [spellingOf('СекцияРасчСчет'), 'account'],
  [spellingOf('СекцияДокумент'), 'document'],
]);
const CLOSES = ['КонецРасчСчет', 'КонецДокумента'].map(spellingOf);
const END = spellingOf('КонецФайла');

/** A document has each of these once. A second means that two documents have run together. */
const SINGLE_KEYS = ['Номер', 'Дата', 'Сумма'].map(spellingOf);

const KEY = /^[\p{L}\d]{1,40}$/u;

/** Only a purpose or a name may have a line break in it. */
const CONTINUED_KEY = /^(назначениеплатежа|плательщик|получатель)\d?$/;

/** DOS ends a file with a control character. */
const isBlank = (text: string): boolean => !/[^\s\p{Cc}]/u.test(text);

type TakeSection = (section: Section, header: Section) => void;

class SectionReader {
  private open: Section | null = null;
  private continued: Field | null = null;
  hasSections = false;
  hasEnded = false;

  constructor(
    readonly header: Section,
    private readonly faults: Faults,
    private readonly take: TakeSection,
  ) {}

  /** False if what follows the line cannot be read. */
  read(text: string, line: number): boolean {
    if (this.hasEnded) {
      this.faults.add(line, bankText.textAfterEnd());
      return false;
    }
    const equals = text.indexOf('=');
    const key = spellingOf((equals < 0 ? text : text.slice(0, equals)).replace(/\p{Cc}/gu, ''));
    if (text.length <= MAX_SECTION_CHARACTERS && (OPENS.has(key) || CLOSES.includes(key) || key === END)) {
      this.readBoundary(key, line);
      return !this.faults.isFull;
    }
    const section = this.open ?? this.header;
    section.characters += text.length;
    if (section.characters > MAX_SECTION_CHARACTERS) {
      const name = this.open ? 'section' : 'header';
      this.faults.add(section.line, bankText.sectionTooLong({ part: name, max: MAX_SECTION_CHARACTERS }));
      return false;
    }
    if (equals >= 0 && KEY.test(key)) this.readField(section, key, { value: text.slice(equals + 1), line });
    else if (this.continued) this.continued.value += `\n${text}`;
    else if (this.open) this.faults.add(line, bankText.notKeyAndValue());
    return !this.faults.isFull;
  }

  private readBoundary(key: string, line: number): void {
    if (!CLOSES.includes(key)) {
      if (this.open) this.faults.add(this.open.line, bankText.sectionNeverEnds());
    } else if (this.open) this.take(this.open, this.header);
    else this.faults.add(line, bankText.sectionNeverBegan());
    const kind = OPENS.get(key);
    this.open = kind ? new Section(kind, line) : null;
    this.continued = null;
    this.hasSections = true;
    this.hasEnded = key === END;
  }

  private readField(section: Section, key: string, field: Field): void {
    if (section.add(key, field) > 1 && this.open && SINGLE_KEYS.includes(key))
      this.faults.add(field.line, bankText.keyTwice());
    this.continued = CONTINUED_KEY.test(key) ? field : null;
  }
}

/**
 * Hands each section to `take` as it ends, and keeps only the header, which it returns. A file is `foreign` if it is of
 * another format, or is read in another encoding than its own.
 */
export async function readSections(
  lines: Lines,
  faults: Faults,
  take: TakeSection,
): Promise<Section | 'empty' | 'foreign'> {
  let reader: SectionReader | undefined;
  let line = 0;
  let isStopped = false;
  reading: for await (const texts of lines)
    for (const text of texts) {
      line++;
      if (text.length <= MAX_SECTION_CHARACTERS && isBlank(text)) continue;
      if (reader) isStopped = !reader.read(text, line);
      else if (spellingOf(text) === SIGNATURE) reader = new SectionReader(new Section('header', line), faults, take);
      else return 'foreign';
      if (isStopped) break reading;
    }
  if (!reader) return 'empty';
  if (!reader.hasSections && reader.header.get('ВерсияФормата') === '') return 'foreign';
  if (!isStopped && !reader.hasEnded) faults.add(line, bankText.cutShort());
  return reader.header;
}
