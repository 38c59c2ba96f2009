import { print, printJson, table } from '../../src/cli/client/output.js';
import type { Violation } from './checker/guarantees.js';
import { FAULTS } from './faults.js';
import type { ChaosResult } from './run.js';
import { SABOTAGES, type SabotageName } from './sabotage/sabotages.js';

const VIOLATIONS_SHOWN = 50;

/** `settings` are shown first. */
export function reportRun({ faults, violations, ...counts }: ChaosResult, settings: object, json: boolean): void {
  const summary = { ...settings, faults: faults.length, violations: violations.length, ...counts };
  const faultsByKind = Object.fromEntries(
    Object.keys(FAULTS).map((kind) => [kind, faults.filter((each) => each === kind).length]),
  );
  const violationsByKind = countByKind(violations);
  for (const { kind, detail } of violations.slice(0, VIOLATIONS_SHOWN)) console.error(`${kind}: ${detail}`);
  if (json) return printJson({ ...summary, faultsByKind, violationsByKind });
  const tables = [table([], Object.entries(summary)), table(['Fault', 'Count'], Object.entries(faultsByKind))];
  if (violations.length > 0) tables.push(table(['Violation', 'Count'], Object.entries(violationsByKind)));
  print(tables.join('\n\n'));
}

/** True if each was caught by the guarantee that it breaks. */
export function reportSabotages(results: Map<SabotageName, ChaosResult>, json: boolean): boolean {
  const rows = [...results].map(([sabotage, { violations }]) => {
    const expected = SABOTAGES[sabotage].caughtAs;
    const violationsByKind = countByKind(violations);
    return { sabotage, expected, caught: expected in violationsByKind, violationsByKind };
  });
  const cells = rows.map(({ sabotage, expected, caught, violationsByKind }) => [
    sabotage,
    caught ? expected : `NOT CAUGHT as ${expected}`,
    Object.entries(violationsByKind)
      .map(([kind, count]) => `${count} ${kind}`)
      .join(', '),
  ]);
  if (json) printJson({ sabotages: rows });
  else print(table(['Sabotage', 'Caught as', 'Violations'], cells));
  return rows.every(({ caught }) => caught);
}

function countByKind(violations: Violation[]): Partial<Record<Violation['kind'], number>> {
  const counts: Partial<Record<Violation['kind'], number>> = {};
  for (const { kind } of violations) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}
