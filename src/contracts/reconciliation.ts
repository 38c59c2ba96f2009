import { z } from 'zod';
import { nameSchemas } from './schema-names.js';
import { storedText } from './stored-text.js';

const checkDeclaration = z.object({
  name: z.string().describe('What it finds, in kebab case'),
  owner: z.string(),
  sourceOfTruth: storedText,
  comparedTarget: storedText,
  matchingKey: z.string(),
  allowedDrift: z.string(),
  correctionCommand: z.string(),
  auditRecord: z.string().describe('The action under which a repair stands in the audit log'),
  publishedEvents: z.array(z.string()).describe('The topics that a repair may write to'),
  alertThreshold: z.int().describe('More findings than this in one run call for a person'),
});
export type CheckDeclaration = z.output<typeof checkDeclaration>;

export const checkView = checkDeclaration.extend({ periodSeconds: z.int() });

const about = z.object({ check: z.string(), entityType: z.string(), entityId: z.string() });

const findingView = about.extend({
  problem: storedText,
  outcome: z.enum(['Found', 'Repaired', 'Failed']).describe('Found: in a dry run, or when it needs a person'),
  errorCode: z.string().nullable(),
  cause: storedText.nullable().describe('Why its repair failed'),
  nextStep: storedText.nullable().describe('What a person should do, where no command can repair it'),
});
export type FindingView = z.output<typeof findingView>;

const unjudgedView = about.extend({ reason: storedText });
export type UnjudgedView = z.output<typeof unjudgedView>;

const checkResult = z.object({
  check: z.string(),
  found: z.int(),
  repaired: z.int(),
  failed: z.int(),
  reported: z.int().describe('The findings that need a person'),
  unjudged: z.int().describe('What it could not compare, and so may be wrong. Not among the findings'),
  errorCode: z.string().nullable().describe('Set when the check could not finish'),
  cause: storedText.nullable().describe('The same in words'),
});
export type CheckResult = z.output<typeof checkResult>;

export const FINDINGS_KEPT_PER_CHECK = 100;

export const runReport = z.object({
  startedAt: z.string(),
  finishedAt: z.string(),
  startedBy: z.string(),
  dryRun: z.boolean(),
  status: z
    .enum(['Failed', 'NeedsAttention', 'PartlyChecked', 'Succeeded'])
    .describe(
      'The first that holds: a check or a repair failed; a finding is left; something is unjudged; none of these',
    ),
  results: z.array(checkResult),
  findings: z.array(findingView).describe(`The first ${FINDINGS_KEPT_PER_CHECK} of each check`),
  unjudged: z.array(unjudgedView).describe('Likewise'),
});
export type RunReport = z.output<typeof runReport>;

export const reconciliationView = z.object({
  checks: z.array(checkView),
  lastRun: runReport.nullable(),
  isOverdue: z.boolean().describe('Three periods have passed since the last run, so it says little about today'),
});
export type ReconciliationView = z.output<typeof reconciliationView>;

nameSchemas({ checkView, findingView, unjudgedView, checkResult, runReport, reconciliationView });
