import type { JSX } from 'preact';
import type { ImportedParties, RecordView } from '../../contracts/party/views.js';
import { action, actionWithBody, upload, type Action, type Field } from '../actions/action.js';
import { SHEET_FIELDS, sheetQuery } from '../actions/fields.js';
import { Facts } from '../parts/facts.js';
import { OnceApproved } from '../proposals/once-approved.js';
import { grouped } from '../words/amounts.js';
import { KINDS, nameOf, vatOf } from '../words/parties.js';
import { terms } from '../words/terms.words.js';
import { words } from './parties.words.js';
import { RecordFacts } from './record-facts.js';

const FIELDS = {
  name: { label: words.name, hint: words.nameHint },
  kind: { label: terms.kind, options: { '': words.notSaid, ...KINDS } },
  inn: { label: terms.inn },
  kpp: { label: words.kpp },
  ogrn: { label: words.ogrn },
  address: { label: words.address },
  email: { label: words.email },
  contractNumber: { label: words.contractNumber },
  contractDate: { label: words.contractDate, kind: 'day' },
  vatRate: { label: words.vatRate, hint: words.vatRateHint },
} satisfies Record<string, Field>;

const effect = ({ result }: { result: RecordView }): JSX.Element => <RecordFacts of={result} />;

export const addParty: Action = actionWithBody('POST /v1/parties', {
  label: words.add,
  subject: words.addSubject,
  explanation: words.addHint,
  fields: FIELDS,
  body: (values) => ({ name: '', ...values }),
  effect,
  done: words.added,
});

/** Only what is edited is sent, so that nothing which someone else has changed meanwhile is put back. */
export function editParty(record: RecordView): Action {
  const { id, fromReplica, legalName } = record;
  const shown = { ...record, name: legalName, vatRate: vatOf(record)?.replace('%', '') };
  const own = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).filter((name) => !fromReplica.includes(name));
  return actionWithBody('PATCH /v1/parties/{id}/record', {
    label: terms.edit,
    params: { id },
    subject: <bdi>{nameOf(record)}</bdi>,
    explanation: [
      fromReplica.length > 0
        ? words.changedElsewhere({ fields: fromReplica.map((name) => FIELDS[name].label).join(', ') })
        : words.atOnce,
      ...(record.bankDetails ? [words.approvedAnew] : []),
    ].join(' '),
    fields: Object.fromEntries(own.map((name) => [name, { ...FIELDS[name], initial: shown[name] ?? undefined }])),
    body: (values, edited) => Object.fromEntries(edited.map((name) => [name, values[name] ?? null])),
    effect,
    done: words.saved,
  });
}

export function proposeBankDetails(record: RecordView): Action {
  const { id, bankDetails } = record;
  return action('POST /v1/parties/{id}/bank-details', {
    label: words.propose,
    params: { id },
    subject: <bdi>{nameOf(record)}</bdi>,
    explanation: words.proposeHint,
    fields: {
      account: { label: words.currentAccount },
      bik: { label: words.bik, initial: bankDetails?.bik },
      bank: { label: words.bank, hint: words.bankHint, initial: bankDetails?.bank },
      correspondentAccount: { label: words.correspondentAccount, initial: bankDetails?.correspondentAccount },
    },
    effect: ({ result }) => <OnceApproved of={result} />,
    done: words.detailsProposed,
  });
}

export function eraseParty(record: RecordView): Action {
  return action('POST /v1/parties/{id}/erase', {
    label: words.erase,
    params: { id: record.id },
    subject: <bdi>{nameOf(record)}</bdi>,
    explanation: words.eraseHint,
    done: words.personErased,
  });
}

function summary({ rows, added, changed, unchanged, namedByReplica, proposed }: ImportedParties): JSX.Element {
  return (
    <Facts
      of={[
        [terms.rows, grouped(rows)],
        [words.newRecords, grouped(added)],
        [words.changed, grouped(changed)],
        [words.unchanged, unchanged > 0 && grouped(unchanged)],
        [words.namedByReplica, namedByReplica > 0 && grouped(namedByReplica)],
        [words.forApproval, proposed > 0 && grouped(proposed)],
      ]}
    />
  );
}

export const uploadParties: Action = upload('POST /v1/party-imports', {
  label: words.upload,
  subject: words.file,
  explanation: words.uploadHint,
  fields: SHEET_FIELDS,
  query: sheetQuery,
  effect: summary,
  done: summary,
});
