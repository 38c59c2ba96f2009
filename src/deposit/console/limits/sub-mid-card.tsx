import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { call } from '../../../console/api/call.js';
import { Badge } from '../../../console/parts/badge.js';
import { CompanyById } from '../../../console/parts/company.js';
import { Card } from '../../../console/parts/page.js';
import { Paged } from '../../../console/parts/paged.js';
import { Table } from '../../../console/parts/table.js';
import { isPlatform, useSession } from '../../../console/shell/session.js';
import { exactly } from '../../../console/words/times.js';
import type { SubMidView } from '../../contracts/routing.js';
import type { RuleView } from '../../contracts/velocity.js';
import { words } from './limits.words.js';
import { addRule, changesOf, lockSubMid, switchSubMid } from './rule-actions.js';
import { KINDS, quantity, SCOPES } from './rule-words.js';
import { CustomerUsage, Usage } from './usage.js';

export function SubMidCard({ subMid }: { subMid: SubMidView }): JSX.Element {
  const { id, name, companyId, hidden, enabled, locked, configurable } = subMid;
  const byPlatform = isPlatform(useSession());
  const locking = lockSubMid(subMid, byPlatform);
  const owner = companyId ? words.ownedBy({ merchant: <CompanyById id={companyId} /> }) : words.aggregator;
  return (
    <Card
      title={name}
      subtitle={byPlatform && owner}
      actions={
        <>
          {hidden && <Badge tone="neutral">{words.hidden}</Badge>}
          {!enabled && <Badge tone="warning">{words.switchedOff}</Badge>}
          {locked && <Badge tone="info">{words.lockedByPlatform}</Badge>}
          {configurable && (byPlatform || !locked) && <ActionButton action={switchSubMid(subMid, byPlatform)} />}
          {configurable && locking && <ActionButton action={locking} />}
          {configurable && <ActionButton action={addRule(subMid, byPlatform)} />}
        </>
      }
    >
      <Paged
        list={call('GET /v1/velocity-rules', { query: { subMidId: id } })}
        empty={enabled ? words.noRules : words.offWithoutRules}
      >
        {(rules) => <RuleTable rules={rules} subMid={subMid} />}
      </Paged>
    </Card>
  );
}

function RuleTable({ rules, subMid }: { rules: RuleView[]; subMid: SubMidView }): JSX.Element {
  const byPlatform = isPlatform(useSession());
  return (
    <div class="rules">
      <Table
        label={words.rulesOf({ name: subMid.name })}
        rows={rules}
        columns={[
          {
            heading: words.rule,
            cell: ({ kind, scope, enabled, locked }) => (
              <>
                <strong>{KINDS[kind]}</strong> {!enabled && <Badge tone="neutral">{words.off}</Badge>}{' '}
                {locked && <Badge tone="info">{words.locked}</Badge>}
                <small>{SCOPES[scope]}</small>
              </>
            ),
          },
          { heading: words.threshold, kind: 'number', cell: ({ threshold, unit }) => quantity(threshold, unit) },
          { heading: words.window, kind: 'tight', cell: ({ windowSeconds }) => exactly(windowSeconds) },
          {
            heading: words.usage,
            cell: (rule) => {
              if (!rule.enabled) return <span class="muted">{words.limitsNothing}</span>;
              return rule.usage ? <Usage usage={rule.usage} /> : <CustomerUsage rule={rule} subMid={subMid} />;
            },
          },
        ]}
        actions={(rule) =>
          subMid.configurable &&
          (byPlatform || !rule.locked) &&
          changesOf(rule, subMid, byPlatform).map((action) => <ActionButton key={action.label} action={action} />)
        }
      />
    </div>
  );
}
