import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SubMidView } from '../../contracts/deposit/routing.js';
import type { RuleView, UsageView } from '../../contracts/deposit/velocity.js';
import { messageOf, send } from '../api/client.js';
import { Time } from '../parts/values.js';
import { dateAndTime } from '../words/times.js';
import { ATTRIBUTES, quantity } from './rule-words.js';

const NEARLY_FULL = 0.8;

export function Usage({ usage }: { usage: UsageView }): JSX.Element {
  const { used, remaining, threshold, unit, windowStart, capacityReturnsAt } = usage;
  const share = Number(used) >= Number(threshold) ? 1 : Number(used) / Number(threshold);
  return (
    <div class="usage">
      <span class="spread">
        <span>{quantity(used, unit)} used</span>
        <strong>{quantity(remaining, unit)} left</strong>
      </span>
      <svg width="100%" height="6" aria-hidden="true">
        <rect class="track" width="100%" height="6" />
        <rect class={share >= NEARLY_FULL ? 'bar overdue' : 'bar'} width={`${share * 100}%`} height="6" />
      </svg>
      <small>
        Counted since <Time at={windowStart} />
        {capacityReturnsAt && <div>Next frees up on {dateAndTime(capacityReturnsAt)}</div>}
      </small>
    </div>
  );
}

/** A rule that counts each customer apart has no usage until one is named. */
export function CustomerUsage({ rule, subMid }: { rule: RuleView; subMid: SubMidView }): JSX.Element {
  const [answer, setAnswer] = useState<{ usage?: UsageView; error?: string }>({});
  // User IDs are a merchant's own, and an aggregator serves many merchants.
  const needsMerchant = rule.scope === 'userId' && subMid.companyId === null;
  const label = `Customer's ${ATTRIBUTES[rule.scope]}`;

  function lookUp(form: FormData): void {
    const body = { customer: { [rule.scope]: form.get('customer') }, companyId: form.get('companyId') ?? undefined };
    send<UsageView>(`/v1/velocity-rules/${rule.id}/usage`, { method: 'POST', body }).then(
      (usage) => setAnswer({ usage }),
      (error: unknown) => setAnswer({ error: messageOf(error) }),
    );
  }

  return (
    <form
      class="usage"
      onInput={() => setAnswer({})}
      onSubmit={(event) => {
        event.preventDefault();
        lookUp(new FormData(event.currentTarget));
      }}
    >
      {needsMerchant && <input name="companyId" aria-label="Merchant's ID" placeholder="Merchant's ID" required />}
      <div class="spread">
        <input name="customer" aria-label={label} placeholder={label} autocomplete="off" required />
        <button type="submit">Look up</button>
      </div>
      <div aria-live="polite">
        {answer.usage && <Usage usage={answer.usage} />}
        {answer.error && <span class="late">{answer.error}</span>}
      </div>
    </form>
  );
}
