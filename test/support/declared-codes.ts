import { readFile } from 'node:fs/promises';
import type { Problem } from '../../src/contracts/http.js';

interface Response {
  content: Record<string, { schema: { allOf: [unknown, { properties: { code: { enum: string[] } } }] } }>;
}
type Paths = Record<string, Partial<Record<string, { responses: Partial<Record<number, Response>> }>>>;

const BUILT = new URL('../../dist/openapi.json', import.meta.url);

const pathsByDocument = new Map<string, Promise<Paths>>();
const undeclared: string[] = [];

async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`/openapi.json answered ${response.status}.`);
  return response.text();
}

/** The route of a request, if the document has it. */
async function routeIn(document: string, read: () => Promise<string>, verb: string, { pathname }: URL) {
  if (!pathsByDocument.has(document))
    pathsByDocument.set(
      document,
      read().then((text) => JSON.parse(text).paths),
    );
  const paths = await pathsByDocument.get(document)!;
  // Sorted, a fixed part comes before a parameter, as it does for the router.
  const path = Object.keys(paths)
    .sort()
    .find((path) => paths[path]?.[verb] && new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]*')}$`).test(pathname));
  return path === undefined ? undefined : { path, responses: paths[path]![verb]!.responses };
}

/** Checks a refusal against the API's document. It does not throw, since a test may be expecting an error. */
export async function noteIfUndeclared(method: string, url: URL, { status, code }: Problem): Promise<void> {
  if (!url.pathname.startsWith('/v1/') || code === 'REWARDS_NO_SUCH_ROUTE') return;
  const verb = method.toLowerCase();
  // Making the document is costly, so a server is asked only about a route that a test has added.
  const route =
    (await routeIn('built', () => readFile(BUILT, 'utf8'), verb, url)) ??
    (await routeIn(url.origin, () => download(`${url.origin}/openapi.json`), verb, url));
  if (!route) return;
  const schema = route.responses[status]?.content['application/problem+json']?.schema;
  if (!schema?.allOf[1].properties.code.enum.includes(code))
    undeclared.push(`${method} ${route.path} answered ${status} ${code}, which it does not declare`);
}

export function takeUndeclared(): string[] {
  return undeclared.splice(0);
}
