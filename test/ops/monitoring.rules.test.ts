import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Histogram } from 'prom-client';
import { parse } from 'yaml';
import { registry } from '../../src/telemetry/metrics.js';

const fromRoot = (path: string): URL => new URL(`../../${path}`, import.meta.url);
const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');

for (const folder of ['src/telemetry', 'src/deposit/telemetry', 'src/collection/telemetry'])
  for (const file of readdirSync(fromRoot(folder))) await import(`../../${folder}/${file}`);

const served = registry
  .getMetricsAsArray()
  .flatMap((metric) =>
    metric instanceof Histogram ? ['_bucket', '_sum', '_count'].map((suffix) => metric.name + suffix) : metric.name,
  );

interface Rule {
  expr: string;
  alert?: string;
  record?: string;
  annotations?: { runbook: string };
}
const { groups }: { groups: { rules: Rule[] }[] } = parse(read('ops/prometheus/alerts.yml'));
const rules = groups.flatMap((group) => group.rules);

const dashboard: { panels: { targets?: { expr: string }[] }[] } = JSON.parse(read('ops/grafana/rewards-overview.json'));

function unknownMetrics(expressions: { expr: string }[], known: unknown[]): string[] {
  return expressions.flatMap(({ expr }) =>
    (expr.match(/[\w:]*(rewards|temporal)_[\w:]+/g) ?? [expr]).filter((name) => !known.includes(name)),
  );
}

test('each panel of the dashboard shows metrics that the service has', () => {
  const targets = dashboard.panels.flatMap((panel) => panel.targets ?? []);
  expect(targets).not.toEqual([]);
  expect(unknownMetrics(targets, served)).toEqual([]);
});

test('each rule reads metrics that the service has, or that another rule records', () => {
  expect(unknownMetrics(rules, [...served, ...rules.map(({ record }) => record)])).toEqual([]);
});

test('no rule adds one installation to another', () => {
  const aggregations = rules.flatMap(
    ({ expr }) => expr.match(/(?<!:)\b(sum|min|max|group|count)\b( by \([^)]*\))?/g) ?? [],
  );
  expect(aggregations).not.toEqual([]);
  expect(aggregations.filter((aggregation) => !aggregation.includes('installation'))).toEqual([]);
});

test.each(rules.filter(({ alert }) => alert))('$alert links to its runbook entry, and has a promtool test', (rule) => {
  expect(rule.annotations?.runbook).toBe(`docs/on-call/runbook.md#${rule.alert?.toLowerCase()}`);
  expect(read('docs/on-call/runbook.md')).toContain(`\n## ${rule.alert}\n`);
  expect(read('ops/prometheus/alerts.test.yml')).toContain(`alertname: ${rule.alert}\n`);
});

test('the retention of every table is stated', () => {
  const schema = readdirSync(fromRoot('prisma/schema')).map((file) => read(`prisma/schema/${file}`));
  const tables = [...schema.join('\n').matchAll(/^model [^]*?@@map\("(\w+)"\)/gm)].map(([, table]) => table);
  const [, retention] = read('docs/on-call/deployment.md').split('## What is kept');
  expect(tables).toContain('inbox');
  expect(tables.filter((table) => !retention?.includes(`\`${table}\``))).toEqual([]);
});
