import type { ComponentChildren } from 'preact';
import { actionWithBody, type Action, type Field, type Values } from '../../../console/actions/action.js';
import type { BodyOf } from '../../../console/api/endpoints.js';
import { inWholeUnits, UNIT_SECONDS } from '../../../console/words/times.js';
import type { SubMidView } from '../../contracts/routing.js';
import type { RuleView } from '../../contracts/velocity.js';
import { KINDS, nameOfRule, quantity, SCOPES } from './rule-words.js';

type NewRule = BodyOf<'POST /v1/sub-mids/{id}/velocity-rules'>;
type RuleChange = BodyOf<'PATCH /v1/velocity-rules/{id}'>;

const UNITS = Object.fromEntries(Object.keys(UNIT_SECONDS).map((unit) => [unit, `${unit}s`]));

function limitFields(threshold: string | undefined, windowSeconds: number): Record<string, Field> {
  const { count, unit } = inWholeUnits(windowSeconds);
  const hint = 'A count, or an amount in EUR';
  return {
    threshold: { label: 'Threshold', kind: 'amount', hint, initial: threshold },
    windowSeconds: { label: 'Window length', kind: 'count', initial: String(count) },
    unit: { label: 'Window unit', options: UNITS, initial: unit },
  };
}

/** The window is typed in the chosen unit. */
function limitOf({ threshold = '', windowSeconds: count, unit }: Values): Pick<NewRule, 'threshold' | 'windowSeconds'> {
  return { threshold, windowSeconds: Number(count) * UNIT_SECONDS[unit as keyof typeof UNIT_SECONDS] };
}

/** The platform is asked whether to lock what it does to a merchant's own SUB MID, and does so unless it says otherwise. */
function lockField({ companyId, hidden }: SubMidView, isPlatform: boolean): { locked?: Field } {
  if (!isPlatform || companyId === null || hidden) return {};
  return { locked: { label: 'Who may change it', options: { true: 'Only the platform', false: 'The merchant too' } } };
}

const lockOf = ({ locked }: Values): { locked?: boolean } => (locked ? { locked: locked === 'true' } : {});

const usageAfterwards = ({ result: { usage, enabled } }: { result: RuleView }): ComponentChildren =>
  usage &&
  enabled && (
    <p>
      Already used in this window: {quantity(usage.used, usage.unit)}. Remaining:{' '}
      <strong>{quantity(usage.remaining, usage.unit)}</strong>
    </p>
  );

export const addRule = (subMid: SubMidView, isPlatform: boolean): Action =>
  actionWithBody('POST /v1/sub-mids/{id}/velocity-rules', {
    label: 'Add a rule',
    subject: subMid.name,
    explanation: 'Limits the deposits that go through it. A new rule counts earlier attempts too.',
    params: { id: subMid.id },
    fields: {
      kind: { label: 'What it limits', options: KINDS },
      scope: { label: 'Counted for', options: SCOPES },
      ...limitFields(undefined, UNIT_SECONDS.day),
      ...lockField(subMid, isPlatform),
    },
    body: (values): NewRule => ({
      kind: values.kind as NewRule['kind'],
      scope: values.scope as NewRule['scope'],
      ...limitOf(values),
      ...lockOf(values),
    }),
    effect: usageAfterwards,
    done: 'The rule is added.',
  });

/** What can be done to a rule. Each sends only what it changes, so a colleague's change to the rest stays. */
export function changesOf(rule: RuleView, subMid: SubMidView, isPlatform: boolean): Action[] {
  const { id, enabled, locked } = rule;
  const lock = lockField(subMid, isPlatform);
  const changeOf = (
    change: Pick<Action, 'label' | 'fields'> & { done: string; body: (values: Values, edited: string[]) => RuleChange },
  ): Action =>
    actionWithBody('PATCH /v1/velocity-rules/{id}', {
      ...change,
      subject: `${nameOfRule(rule)} · ${subMid.name}`,
      explanation: 'The change applies from the next deposit on.',
      params: { id },
      effect: (answer) => (
        <>
          <p>The rule is then: {nameOfRule(answer.result)}</p>
          {usageAfterwards(answer)}
        </>
      ),
    });
  const edit = changeOf({
    label: 'Edit',
    fields: { ...limitFields(rule.threshold, rule.windowSeconds), ...lock },
    body(values, edited) {
      const { threshold, windowSeconds } = limitOf(values);
      return {
        ...(values.threshold && edited.includes('threshold') && { threshold }),
        ...(values.windowSeconds && (edited.includes('windowSeconds') || edited.includes('unit')) && { windowSeconds }),
        ...(lockOf(values).locked !== locked && lockOf(values)),
      };
    },
    done: 'The rule is changed.',
  });
  const toggle = changeOf({
    label: enabled ? 'Switch off' : 'Switch on',
    fields: enabled ? {} : lock,
    body: (values) => ({ enabled: !enabled, ...lockOf(values) }),
    done: `The rule is switched ${enabled ? 'off' : 'on'}.`,
  });
  return [edit, toggle];
}

export function switchSubMid(subMid: SubMidView, isPlatform: boolean): Action {
  const { id, name, enabled } = subMid;
  return actionWithBody('PATCH /v1/sub-mids/{id}', {
    label: enabled ? 'Switch the SUB MID off' : 'Switch the SUB MID on',
    subject: name,
    explanation: enabled
      ? 'It takes no new deposit. Those in flight go on.'
      : 'It takes deposits again, under its rules.',
    params: { id },
    fields: enabled ? lockField(subMid, isPlatform) : {},
    body: (values) => ({ enabled: !enabled, ...lockOf(values) }),
    done: `The SUB MID is switched ${enabled ? 'off' : 'on'}.`,
  });
}

/** Offered only where there is a choice: to the platform, on a merchant's own SUB MID that is switched off. */
export function lockSubMid(subMid: SubMidView, isPlatform: boolean): Action | undefined {
  const { id, name, enabled, locked } = subMid;
  if (enabled || !lockField(subMid, isPlatform).locked) return undefined;
  return actionWithBody('PATCH /v1/sub-mids/{id}', {
    label: locked ? 'Unlock' : 'Lock',
    subject: name,
    explanation: `It stays switched off, and ${locked ? 'the merchant too' : 'only the platform'} may switch it on.`,
    params: { id },
    body: () => ({ locked: !locked }),
    done: `The SUB MID is ${locked ? 'unlocked' : 'locked'}.`,
  });
}
