import type { Permission } from './access.js';

const READING: Permission[] = [
  'deals:read',
  'tasks:read',
  'ledger:read',
  'companies:read',
  'dead-letters:read',
  'lineage:read',
  'deposits:read',
  'velocity:read',
];

/**
 * What the platform's staff may do. No role both proposes and approves, and whoever approves moves no money. Overriding
 * a hold, and changing the deposits' routing, limits and rates, are in no role: they are granted by name.
 */
export const USER_ROLES = {
  operator: [
    ...READING,
    'exports:read',
    'accruals:write',
    'accruals:import',
    'payouts:write',
    'tasks:write',
    'corrections:propose',
    'repayments:write',
    'refunds:write',
    'debts:dispute',
    'collection:write',
    'deposits:create',
    'parties:read',
    'parties:write',
    'parties:erase',
  ],
  approver: [...READING, 'exports:read', 'audit:read', 'corrections:approve', 'periods:close', 'parties:read'],
  auditor: [...READING, 'exports:read', 'audit:read', 'parties:read'],
  'on-call': [...READING, 'dead-letters:redrive', 'reconciliation:run', 'shadow:write', 'staff:write'],
  /** Only says that its holder is the platform's, as `acts_for` would. */
  platform: [],
} satisfies Record<string, Permission[]>;

export type UserRole = keyof typeof USER_ROLES;

export const USER_ROLE_NAMES = Object.keys(USER_ROLES) as UserRole[];
