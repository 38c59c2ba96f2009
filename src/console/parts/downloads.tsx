import type { JSX } from 'preact';
import { urlOf, type Call } from '../api/call.js';
import type { ApiEndpoint } from '../api/operations.js';
import { may, useSession } from '../shell/session.js';

type Export = Call<unknown, ApiEndpoint>;

/** Links to the exports that the user may have, by their labels. */
export function Downloads({ of }: { of: Record<string, Export> }): JSX.Element {
  const session = useSession();
  const offered = Object.entries(of).filter(([, { endpoint }]) => may(session, endpoint));
  return (
    <>
      {offered.map(([label, exported]) => (
        <a key={label} class="button" href={urlOf(exported)} download>
          {label}
        </a>
      ))}
    </>
  );
}

/** A workbook, and a CSV export in both dialects. */
export function sheetDownloads(workbook: Export, exported: Export): Record<string, Export> {
  return {
    'Export to Excel': workbook,
    'Export CSV': exported,
    'CSV for Russian Excel': { ...exported, query: { ...exported.query, locale: 'ru' } },
  };
}
