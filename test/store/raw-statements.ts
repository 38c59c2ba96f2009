import ts from 'typescript';
import { nodesIn, placeOf, readSources } from '../support/sources.js';

export interface RawStatement {
  place: string;
  /** Matches the SQL that it sends, whatever is put into it. */
  pattern: RegExp;
  /** Each column's type in JavaScript, null aside. Absent if its rows are `unknown`, and so cannot be read. */
  columns: Record<string, string> | undefined;
}

/** Every `$queryRaw` in the source, with the rows that the compiler takes it to return. */
export function rawStatements(): RawStatement[] {
  const { checker, files } = readSources();
  return files
    .flatMap((file) => nodesIn(file))
    .filter(ts.isPropertyAccessExpression)
    .filter(({ name }) => name.text.startsWith('$queryRaw'))
    .map(({ parent: statement }) => {
      const place = placeOf(statement);
      if (!ts.isTaggedTemplateExpression(statement)) throw new Error(`${place} must be a tagged template.`);
      return { place, pattern: patternOf(statement.template), columns: columnsOf(checker, statement) };
    });
}

function patternOf(template: ts.TemplateLiteral): RegExp {
  const pieces = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
    : [template];
  return new RegExp(`^${pieces.map(({ text }) => text.replace(/[^\w\s]/g, '\\$&')).join('.*')}$`, 's');
}

function columnsOf(checker: ts.TypeChecker, statement: ts.Node): RawStatement['columns'] {
  const rows = checker.getAwaitedType(checker.getTypeAtLocation(statement));
  if (rows && rows.flags & ts.TypeFlags.Unknown) return undefined;
  const nameOf = (type: ts.Type): string =>
    checker.typeToString(checker.getBaseTypeOfLiteralType(checker.getNonNullableType(type)));
  const columns = rows?.getNumberIndexType()?.getProperties() ?? [];
  return Object.fromEntries(columns.map((column) => [column.name, nameOf(checker.getTypeOfSymbol(column))]));
}
