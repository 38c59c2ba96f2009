import type { JSX } from 'preact';
import type { BankDetailsView, RecordView } from '../../contracts/party/views.js';
import { Facts } from '../parts/facts.js';
import { Time } from '../parts/values.js';
import { bankOf, contractOf, KINDS, vatOf } from '../words/parties.js';

export function Account({ of: details }: { of: BankDetailsView }): JSX.Element {
  return (
    <>
      <div>{details.account}</div>
      <small>{bankOf(details)}</small>
    </>
  );
}

export function RecordFacts({ of: record }: { of: RecordView }): JSX.Element {
  const { kind, legalName, inn, kpp, ogrn, address, email, bankDetails, proposedBankDetails, erasedAt } = record;
  return (
    <Facts
      of={[
        ['Legal name', legalName && <bdi>{legalName}</bdi>],
        ['Kind', kind && KINDS[kind]],
        ['Erased', erasedAt && <Time at={erasedAt} />],
        ['INN', inn],
        ['KPP', kpp],
        ['OGRN', ogrn],
        ['Postal address', address],
        ['E-mail', email],
        ['Contract', contractOf(record)],
        ['VAT', vatOf(record)],
        ['Account', bankDetails ? <Account of={bankDetails} /> : 'None'],
        ['Proposed account', proposedBankDetails && <Account of={proposedBankDetails} />],
      ]}
    />
  );
}
