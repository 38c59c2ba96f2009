import type { z } from 'zod';
import type { AccessRule } from '../domain/access.js';
import type { Heading } from '../messages/exports.js';
import { exportLineage, type ExportName } from '../operations/report-lineage.js';
import { exportRoute, type Export } from './export-route.js';
import { headingInRussian } from './export-words.js';
import { dispositionOf, type Subject } from './file-name.js';
import { columnsWithDetails, withDetails, type Detailed, type Details } from './row-details.js';
import type { Route } from './route.js';
import type { Column } from './spreadsheet.js';

type Given = 'name' | 'summary' | 'query' | 'refuses' | 'companies' | 'rows';

interface ReportExport<Query extends z.ZodObject, Row>
  extends Pick<Export<z.ZodObject, Query, Row>, Given>, Details<Row> {
  columns: Partial<Record<Heading, Column<Row>>>;
  /** For the file's name. */
  subject?: (query: z.output<Query>) => Subject;
}

const ACCESS: AccessRule = { permission: 'exports:read' };

/** A report's two routes: as CSV, and as a workbook. */
export function reportExports<Query extends z.ZodObject, Row>(
  report: ExportName,
  route: ReportExport<Query, Row>,
): Route[] {
  return (['csv', 'xlsx'] as const).map((format) => {
    const fileName = `${report}.${format}` as const;
    return exportRoute<z.ZodObject, Query, Detailed<Row>>({
      ...route,
      ...ACCESS,
      name: format === 'csv' ? route.name : `${route.name}Workbook`,
      path: `/v1/exports/${fileName}`,
      lineage: exportLineage(report),
      fileName,
      disposition: (call) => dispositionOf(call, fileName, route.subject?.(call.query) ?? {}),
      rows: async (call) => withDetails(call.context, await route.rows(call), route),
      columns: columnsWithDetails(route.columns as Record<string, Column<Row>>, route),
      inRussian: (heading) => headingInRussian(heading as Heading),
    });
  });
}
