import type { JSX } from 'preact';
import type { BankDetailsView, RecordView } from '../../contracts/party/views.js';
import { Facts } from '../parts/facts.js';
import { Time } from '../parts/values.js';
import { bankOf, contractOf, KINDS, vatOf } from '../words/parties.js';
import { terms } from '../words/terms.words.js';
import { words } from './parties.words.js';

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
        [words.legalName, legalName && <bdi>{legalName}</bdi>],
        [terms.kind, kind && KINDS[kind]],
        [words.erased, erasedAt && <Time at={erasedAt} />],
        [terms.inn, inn],
        [words.kpp, kpp],
        [words.ogrn, ogrn],
        [words.address, address],
        [words.email, email],
        [words.contract, contractOf(record)],
        [words.vat, vatOf(record)],
        [terms.account, bankDetails ? <Account of={bankDetails} /> : terms.none],
        [words.proposedAccount, proposedBankDetails && <Account of={proposedBankDetails} />],
      ]}
    />
  );
}
