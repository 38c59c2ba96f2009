import type { ComponentChildren } from 'preact';
import { actionWithBody, type Action, type Field, type Values } from '../../../console/actions/action.js';
import type { BodyOf } from '../../../console/api/endpoints.js';
import { terms } from '../../../console/words/terms.words.js';
import { inWholeUnits, UNIT_SECONDS } from '../../../console/words/times.js';
import type { SubMidView } from '../../contracts/routing.js';
import type { RuleView } from '../../contracts/velocity.js';
import { KINDS, nameOfRule, quantity, SCOPES } from './rule-words.js';
import { UNITS, words } from './rules.words.js';
import { SETTINGS } from './settings.words.js';

type NewRule = BodyOf<'POST /v1/sub-mids/{id}/velocity-rules'>;
type RuleChange = BodyOf<'PATCH /v1/velocity-rules/{id}'>;

function limitFields(threshold: string | undefined, windowSeconds: number): Record<string, Field> {
  const { count, unit } = inWholeUnits(windowSeconds);

  return {
    threshold: { label: SETTINGS.threshold, kind: 'amount', hint: words.thresholdHint, initial: threshold },
    windowSeconds: { label: words.windowLength, kind: 'count', initial: String(count) },
    unit: { label: words.windowUnit, options: UNITS, initial: unit },
  };
}

/** The window is typed in the chosen unit. */
function limitOf({ threshold = '', windowSeconds: count, unit }: Values): Pick<NewRule, 'threshold' | 'windowSeconds'> {
  return { threshold, windowSeconds: Number(count) * UNIT_SECONDS[unit as keyof typeof UNIT_SECONDS] };
}

/** The platform is asked whether to lock what it does to a merchant's own SUB MID. What it adds or switches off starts as locked. */
function lockField({ companyId, hidden }: SubMidView, isPlatform: boolean, isLocked = true): { locked?: Field } {
  if (!isPlatform || companyId === null || hidden) return {};
  const options = { true: words.onlyPlatform, false: words.merchantToo };
  return { locked: { label: words.whoMayChange, options, initial: String(isLocked) } };
}

const lockOf = ({ locked }: Values): { locked?: boolean } => (locked ? { locked: locked === 'true' } : {});

const usageAfterwards = ({ result: { usage, enabled } }: { result: RuleView }): ComponentChildren =>
  usage &&
  enabled && (
    <p>{words.usage({ used: quantity(usage.used, usage.unit), remaining: quantity(usage.remaining, usage.unit) })}</p>
  );

export const addRule = (subMid: SubMidView, isPlatform: boolean): Action =>
  actionWithBody('POST /v1/sub-mids/{id}/velocity-rules', {
    label: words.add,
    subject: subMid.name,
    explanation: words.addHint,
    params: { id: subMid.id },
    fields: {
      kind: { label: SETTINGS.kind, options: KINDS },
      scope: { label: SETTINGS.scope, options: SCOPES },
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
    done: words.added,
  });

/** What can be done to a rule. Each sends only what it changes, so a colleague's change to the rest stays. */
export function changesOf(rule: RuleView, subMid: SubMidView, isPlatform: boolean): Action[] {
  const { id, enabled, locked } = rule;
  const lock = lockField(subMid, isPlatform, locked);
  const changeOf = (
    change: Pick<Action, 'label' | 'fields'> & { done: string; body: (values: Values, edited: string[]) => RuleChange },
  ): Action =>
    actionWithBody('PATCH /v1/velocity-rules/{id}', {
      ...change,
      subject: `${nameOfRule(rule)} · ${subMid.name}`,
      explanation: words.changeHint,
      params: { id },
      effect: (answer) => (
        <>
          <p>{words.ruleThen({ rule: nameOfRule(answer.result) })}</p>
          {usageAfterwards(answer)}
        </>
      ),
    });
  const edit = changeOf({
    label: terms.edit,
    fields: { ...limitFields(rule.threshold, rule.windowSeconds), ...lock },
    body(values, edited) {
      const { threshold, windowSeconds } = limitOf(values);
      return {
        ...(values.threshold && edited.includes('threshold') && { threshold }),
        ...(values.windowSeconds && (edited.includes('windowSeconds') || edited.includes('unit')) && { windowSeconds }),
        ...(edited.includes('locked') && lockOf(values)),
      };
    },
    done: words.changed,
  });
  const toggle = changeOf({
    label: enabled ? words.switchOff : words.switchOn,
    fields: enabled ? {} : lock,
    body: (values, edited) => ({ enabled: !enabled, ...(edited.includes('locked') && lockOf(values)) }),
    done: enabled ? words.ruleOff : words.ruleOn,
  });
  return [edit, toggle];
}

export function switchSubMid(subMid: SubMidView, isPlatform: boolean): Action {
  const { id, name, enabled } = subMid;
  return actionWithBody('PATCH /v1/sub-mids/{id}', {
    label: enabled ? words.switchSubMidOff : words.switchSubMidOn,
    subject: name,
    explanation: enabled ? words.offHint : words.onHint,
    params: { id },
    fields: enabled ? lockField(subMid, isPlatform) : {},
    body: (values) => ({ enabled: !enabled, ...lockOf(values) }),
    done: enabled ? words.subMidOff : words.subMidOn,
  });
}

/** Offered only where there is a choice: to the platform, on a merchant's own SUB MID that is switched off. */
export function lockSubMid(subMid: SubMidView, isPlatform: boolean): Action | undefined {
  const { id, name, enabled, locked } = subMid;
  if (enabled || !lockField(subMid, isPlatform).locked) return undefined;
  return actionWithBody('PATCH /v1/sub-mids/{id}', {
    label: locked ? words.unlock : words.lock,
    subject: name,
    explanation: locked ? words.unlockHint : words.lockHint,
    params: { id },
    body: () => ({ locked: !locked }),
    done: locked ? words.isUnlocked : words.isLocked,
  });
}
