import type { JSX } from 'preact';
import type { ImportedParties, RecordView } from '../../contracts/party/views.js';
import { action, actionWithBody, upload, type Action, type Field } from '../actions/action.js';
import { encodingField } from '../actions/fields.js';
import { Facts } from '../parts/facts.js';
import { OnceApproved } from '../proposals/once-approved.js';
import { grouped } from '../words/amounts.js';
import { KINDS, nameOf } from '../words/parties.js';
import { RecordFacts } from './record-facts.js';

const FIELDS = {
  name: { label: 'Name', hint: 'As papers should have it' },
  kind: { label: 'Kind', options: { '': 'Not said', ...KINDS } },
  inn: { label: 'INN' },
  kpp: { label: 'KPP' },
  ogrn: { label: 'OGRN' },
  address: { label: 'Postal address' },
  email: { label: 'E-mail' },
  contractNumber: { label: 'Contract number' },
  contractDate: { label: 'Contract day', kind: 'day' },
  vatRate: { label: 'VAT rate', hint: 'A percentage, such as 22, or None' },
} satisfies Record<string, Field>;

const effect = ({ result }: { result: RecordView }): JSX.Element => <RecordFacts of={result} />;

export const addParty: Action = actionWithBody('POST /v1/parties', {
  label: 'Add a party',
  subject: 'A party for which the platform has no ID',
  explanation: 'One that a deal names has an ID already: open it from the deal or from Debtors, and edit it there.',
  fields: FIELDS,
  body: (values) => ({ name: '', ...values }),
  effect,
  done: 'The party is added.',
});

/** Only what is edited is sent, so that nothing which someone else has changed meanwhile is put back. */
export function editParty(record: RecordView): Action {
  const { id, fromReplica, legalName } = record;
  const shown = { ...record, name: legalName };
  const own = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).filter((name) => !fromReplica.includes(name));
  return actionWithBody('PATCH /v1/parties/{id}/record', {
    label: 'Edit',
    params: { id },
    subject: <bdi>{nameOf(record)}</bdi>,
    explanation:
      (fromReplica.length > 0
        ? `These are changed in the identity service: ${fromReplica.map((name) => FIELDS[name].label).join(', ')}.`
        : 'It takes effect at once.') +
      (record.bankDetails ? ' A new name or INN needs the bank details to be approved anew.' : ''),
    fields: Object.fromEntries(own.map((name) => [name, { ...FIELDS[name], initial: shown[name] ?? undefined }])),
    body: (values, edited) => Object.fromEntries(edited.map((name) => [name, values[name] ?? null])),
    effect,
    done: 'The record is saved.',
  });
}

export function proposeBankDetails(record: RecordView): Action {
  const { id, bankDetails } = record;
  return action('POST /v1/parties/{id}/bank-details', {
    label: 'Propose bank details',
    params: { id },
    subject: <bdi>{nameOf(record)}</bdi>,
    explanation:
      'They count once another person approves them. An order that has been sent keeps the ones that it had.',
    fields: {
      account: { label: 'Current account' },
      bik: { label: 'BIK', initial: bankDetails?.bik },
      bank: { label: 'Name of the bank', hint: 'With its town', initial: bankDetails?.bank },
      correspondentAccount: { label: 'Correspondent account', initial: bankDetails?.correspondentAccount },
    },
    effect: ({ result }) => <OnceApproved of={result} />,
    done: 'The bank details wait for approval.',
  });
}

export function eraseParty(record: RecordView): Action {
  return action('POST /v1/parties/{id}/erase', {
    label: 'Erase',
    params: { id: record.id },
    subject: <bdi>{nameOf(record)}</bdi>,
    explanation:
      "Removes this person's name, INN, address and accounts, also from bank lines and sent orders. The entries stay. It cannot be undone.",
    done: 'The person is erased.',
  });
}

function summary({ rows, added, changed, unchanged, namedByReplica, proposed }: ImportedParties): JSX.Element {
  return (
    <Facts
      of={[
        ['Rows', grouped(rows)],
        ['New records', grouped(added)],
        ['Changed', grouped(changed)],
        ['Left as they were', unchanged > 0 && grouped(unchanged)],
        ['Names left as the identity service has them', namedByReplica > 0 && grouped(namedByReplica)],
        ['Bank details for Approvals', proposed > 0 && grouped(proposed)],
      ]}
    />
  );
}

export const uploadParties: Action = upload('POST /v1/party-imports', {
  label: 'Upload parties',
  subject: 'An .xlsx or .csv file with a row for each party',
  explanation:
    'The preview names each fault by its row and column. With any fault, nothing is loaded. A blank cell changes nothing.',
  fields: {
    file: { label: 'File', kind: 'file' },
    encoding: encodingField('utf-8'),
    ignoreColumn: { label: 'Columns to leave out', kind: 'long-text', hint: 'One heading on each line, if any' },
  },
  query: ({ encoding, ignoreColumn = '' }, file) => ({
    fileName: file.name,
    encoding,
    ignoreColumn: ignoreColumn.split('\n').filter((heading) => heading.trim()),
  }),
  effect: summary,
  done: summary,
});
