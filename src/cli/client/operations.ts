import { readFileSync } from 'node:fs';
import type { CommandDeclaration } from '../../contracts/command.js';
import { PACKAGE_ROOT } from '../../package-root.js';
import type { Schema } from './schema.js';

export interface Field {
  name: string;
  in: 'path' | 'query' | 'header' | 'body';
  required: boolean;
  description?: string | undefined;
  schema: Schema;
}

/** A route, as the OpenAPI document that the build writes describes it. */
export interface Operation {
  id: string;
  method: string;
  path: string;
  summary: string;
  command: CommandDeclaration | undefined;
  fields: Field[];
  takesFile: boolean;
}

/** What to send, by field. The path's parameter is under `PATH`, since a body may have an `id` of its own. */
export type Values = Record<string, unknown>;
export const PATH = '{}';

interface Described {
  operationId: string;
  summary: string;
  'x-command'?: CommandDeclaration;
  parameters?: Field[];
  requestBody?: { content: Partial<Record<string, { schema: { $ref: string } }>> };
}

const { paths, components } = JSON.parse(readFileSync(`${PACKAGE_ROOT}/dist/openapi.requests.json`, 'utf8')) as {
  paths: Record<string, Record<string, Described>>;
  components: { schemas: Record<string, Schema> };
};

function bodyFields(reference = ''): Field[] {
  const { properties = {}, required = [] } = components.schemas[reference.replace(/.*\//, '')] ?? {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'body',
    required: required.includes(name),
    description: schema.description,
    schema,
  }));
}

export const OPERATIONS: Operation[] = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { parameters = [], requestBody, ...described }]) => ({
    id: described.operationId,
    method: method.toUpperCase(),
    path,
    summary: described.summary,
    command: described['x-command'],
    fields: [...bodyFields(requestBody?.content['application/json']?.schema.$ref), ...parameters],
    takesFile: requestBody?.content['application/octet-stream'] !== undefined,
  })),
);

export function operationNamed(id: string): Operation {
  const operation = OPERATIONS.find((candidate) => candidate.id === id);
  if (!operation) throw new RangeError(`The API has no operation ${id}.`);
  return operation;
}

export function takes({ fields }: Operation, name: string): boolean {
  return fields.some((field) => field.name === name);
}
