import { idParams, readPageById } from '../../api/paging.js';
import { readRoute, type Route } from '../../api/route.js';
import { actionRoute, writeRoute } from '../../api/write-route.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { guid, yesOrNo } from '../../contracts/primitives.js';
import type { Principal } from '../../domain/access.js';
import { inSnapshot, type Queries } from '../../store/database.js';
import { newRule, ruleChange, ruleView, usageRequest, usageView, type RuleView } from '../contracts/velocity.js';
import { addRule, changeRule, visibleRule } from '../operations/rules.js';
import type { DepositSettings } from '../operations/settings.js';
import { customerUsage, viewRule } from '../operations/usage.js';
import { listRules } from '../store/rules.js';

const answersWithRule = {
  permission: 'velocity:write',
  companies: true,
  params: idParams,
  response: ruleView,
  refuses: ['NOT_FOUND', 'NOT_CREATOR', 'LOCKED', 'TOO_MANY_RULES'],
  shown: ({ threshold, windowSeconds, enabled, locked }: RuleView) => [threshold, windowSeconds, enabled, locked],
  render: async (tx: Queries, id: string, { principal }: { principal: Principal }): Promise<RuleView> =>
    viewRule(tx, await visibleRule(tx, principal, id)),
} as const;

export const ruleRoutes = (settings: DepositSettings): Route[] => [
  readRoute({
    name: 'listVelocityRules',
    summary: 'Lists velocity rules with their usage',
    path: '/v1/velocity-rules',
    permission: 'velocity:read',
    companies: true,
    query: pageQuery.extend({ subMidId: guid.optional(), enabled: yesOrNo.optional() }),
    response: pageOf(ruleView),
    read: ({ context, principal, query }) =>
      inSnapshot(context.db, async (tx) => {
        const { items, nextCursor } = await readPageById(query, (after, take) =>
          listRules(tx, principal, query, after, take),
        );
        return { items: await Promise.all(items.map((rule) => viewRule(tx, rule))), nextCursor };
      }),
  }),
  actionRoute({
    name: 'readCustomerUsage',
    summary: "Reads one customer's usage of a rule. It is a POST to keep their details out of URLs",
    path: '/v1/velocity-rules/:id/usage',
    refuses: ['NOT_FOUND', 'OTHER_COMPANY'],
    permission: 'velocity:read',
    companies: true,
    params: idParams,
    body: usageRequest,
    response: usageView,
    run: ({ context, principal, params, body }) =>
      inSnapshot(context.db, (tx) => customerUsage(tx, settings, principal, { ...body, ruleId: params.id })),
  }),
  writeRoute({
    ...answersWithRule,
    name: 'addVelocityRule',
    summary: 'Adds a rule to a SUB MID or a SUB MID AGGREGATOR',
    path: '/v1/sub-mids/:id/velocity-rules',
    creates: true,
    body: newRule,
    act: (work, { params, body }) => addRule(work, params.id, body),
  }),
  writeRoute({
    ...answersWithRule,
    name: 'changeVelocityRule',
    summary: "Changes a rule's threshold or window, switches it on or off, or locks it",
    method: 'PATCH',
    path: '/v1/velocity-rules/:id',

    body: ruleChange,
    act: (work, { params, body }) => changeRule(work, params.id, body),
  }),
];
