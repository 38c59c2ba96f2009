import { CsvError, parse } from 'csv-parse';
import { pipeline, Readable } from 'node:stream';
import type { SheetRow } from '../../domain/cell.js';
import { importRefusal } from '../../domain/refusal.js';
import { sheetText } from '../../messages/sheets.js';
import { textOf, type GivenFile } from './text.js';

export const DELIMITERS = [';', '\t', ','];

const MAX_ROW_CHARACTERS = 64 * 1024;

/** Numbered as a spreadsheet shows them: an empty row counts, and a line break inside quotes does not. */
export async function* rowsOfCsv(file: GivenFile, delimiter: string): AsyncGenerator<SheetRow> {
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: MAX_ROW_CHARACTERS,
  });
  let number = 0;
  try {
    for await (const cells of pipeline(Readable.from(textOf(file)), parser, () => undefined) as AsyncIterable<string[]>)
      yield { number: ++number, cells };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw importRefusal(sheetText.openQuote({ file: file.name, row: parser.info.records + 1 }));
  }
}
