import type { JSX } from 'preact';
import { call, urlOf, type Call } from '../api/call.js';
import type { ApiEndpoint } from '../api/operations.js';
import { may, useSession } from '../shell/session.js';
import { currentLanguage } from '../words/language.js';
import { terms } from '../words/terms.words.js';
import { words } from './parts.words.js';

type Export = Call<unknown, ApiEndpoint>;

/** Links to the exports that the user may have, by their labels. */
export function Downloads({ of }: { of: Record<string, Export> }): JSX.Element {
  const session = useSession();
  const offered = Object.entries(of).filter(([, { endpoint }]) => may(session, endpoint));
  return (
    <>
      {offered.map(([label, exported]) => (
        <a
          key={label}
          class="button"
          href={urlOf({ ...exported, query: { language: currentLanguage(), ...exported.query } })}
          download=""
        >
          {label}
        </a>
      ))}
    </>
  );
}

/** The empty files to fill in for an upload. */
export function templateDownloads(of: 'imports' | 'party-imports' | 'opening-balances'): Record<string, Export> {
  return {
    [words.excelTemplate]: call(`GET /v1/${of}/template.xlsx`),
    [words.csvTemplate]: call(`GET /v1/${of}/template.csv`),
  };
}

/** A workbook and a CSV export. In Russian that is for a Russian Excel, which in English is a further choice. */
export function sheetDownloads(workbook: Export, exported: Export): Record<string, Export> {
  return {
    [terms.exportToExcel]: workbook,
    [words.exportCsv]: exported,
    ...(currentLanguage() === 'en' && {
      [words.csvForRussianExcel]: { ...exported, query: { ...exported.query, locale: 'ru' } },
    }),
  };
}
