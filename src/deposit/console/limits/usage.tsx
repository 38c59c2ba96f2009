import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../../console/api/call.js';
import type { BodyOf } from '../../../console/api/endpoints.js';
import { CompanyPicker } from '../../../console/parts/company-picker.js';
import { Answered } from '../../../console/parts/loaded.js';
import { Time } from '../../../console/parts/values.js';
import type { SubMidView } from '../../contracts/routing.js';
import type { RuleView, UsageView } from '../../contracts/velocity.js';
import { words } from './limits.words.js';
import { quantity, whenFreed } from './rule-words.js';

type Question = BodyOf<'POST /v1/velocity-rules/{id}/usage'>;

const NEARLY_FULL = 0.8;

export function Usage({ usage }: { usage: UsageView }): JSX.Element {
  const { used, remaining, threshold, unit, windowStart } = usage;
  const share = Number(used) >= Number(threshold) ? 1 : Number(used) / Number(threshold);
  return (
    <div class="usage">
      <span class="spread">
        <span>{words.used({ quantity: quantity(used, unit) })}</span>
        <strong>{words.left({ quantity: quantity(remaining, unit) })}</strong>
      </span>
      <svg width="100%" height="6" aria-hidden="true">
        <rect class="track" width="100%" height="6" />
        <rect class={share >= NEARLY_FULL ? 'bar overdue' : 'bar'} width={`${share * 100}%`} height="6" />
      </svg>
      <small>
        {words.countedSince({ time: <Time at={windowStart} /> })}
        <div>{whenFreed(usage)}</div>
      </small>
    </div>
  );
}

/** A rule that counts each customer apart has no usage until one is named. */
export function CustomerUsage({ rule, subMid }: { rule: RuleView; subMid: SubMidView }): JSX.Element {
  const [question, setQuestion] = useState<Question>();
  const [companyId, setCompanyId] = useState<string>();
  // User IDs are a merchant's own, and an aggregator serves many merchants.
  const needsMerchant = rule.scope === 'userId' && subMid.companyId === null;
  const label = words.customer({ scope: rule.scope });

  function lookUp(form: FormData): void {
    setQuestion({ customer: { [rule.scope]: form.get('customer') as string }, companyId });
  }

  return (
    <form
      class="usage"
      onInput={() => setQuestion(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        lookUp(new FormData(event.currentTarget));
      }}
    >
      {needsMerchant && (
        <CompanyPicker
          label={words.merchant}
          value={companyId}
          onChange={(id) => {
            setCompanyId(id === '' ? undefined : id);
            setQuestion(undefined);
          }}
        />
      )}
      <div class="spread">
        <input name="customer" aria-label={label} placeholder={label} autocomplete="off" required />
        <button type="submit">{words.lookUp}</button>
      </div>
      <div aria-live="polite">
        {question && (
          <Answered to={call('POST /v1/velocity-rules/{id}/usage', { params: { id: rule.id }, body: question })}>
            {(usage) => <Usage usage={usage} />}
          </Answered>
        )}
      </div>
    </form>
  );
}
