import type { JSX } from 'preact';
import type { DeadLetterView } from '../../contracts/recovery.js';
import { CompanyById } from '../parts/company.js';
import { DealLink } from '../parts/values.js';
import { named } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { CONSUMERS, words } from './dead-letters.words.js';

/** The deal, company or approval that a dead letter is about, as far as that could be read. */
export function Subject({ of: { consumer, aggregateId } }: { of: DeadLetterView }): JSX.Element {
  if (aggregateId === null)
    return <span class="muted">{words.noReadableId({ consumer: named(consumer, CONSUMERS) })}</span>;
  if (consumer === 'companies') return <CompanyById id={aggregateId} />;
  if (consumer === 'deals' || consumer === 'accruals')
    return <>{terms.theDeal({ id: <DealLink id={aggregateId} /> })}</>;
  return <>{words.approval({ id: <span class="id">{aggregateId}</span> })}</>;
}
