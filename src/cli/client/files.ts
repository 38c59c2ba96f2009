import { createHash } from 'node:crypto';
import { accessSync, constants, createWriteStream, existsSync, rmSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { DIGEST_HEADER, digestHeader } from '../../contracts/command.js';
import { answerOf, notTheApi, type Answer } from './answer.js';
import type { Invocation } from './commands.js';
import { Failure, systemCodeOf, WRONG_USAGE } from './failure.js';
import { ifInterrupted } from './interruption.js';
import { OPERATIONS, PATH, type Operation, type Values } from './operations.js';
import { DRY_RUN_NOTE, offerPreview, print, printJson } from './output.js';
import { clearStatus, showStatus } from './progress.js';
import { describe, warnUnlessFresh } from './read.js';
import { call, FILE, type Service } from './service.js';

const MAX_NAME_LENGTH = 200;
/** A download goes on while this much waits for the disk. */
const UNWRITTEN_BYTES = 1024 ** 2;

/** Uploads a file, or saves an export or a template. */
export async function transferFile(invocation: Invocation): Promise<void> {
  const { service, operation, values, options } = invocation;
  if (operation.takesFile) return upload(invocation);
  if (options.out === undefined) {
    const path = values[FILE] as string;
    const template = routeOfFormat(operation.path.replace(/\..*/, ''), path);
    if (existsSync(path)) throw new Failure(`${path} exists, and a template would replace it.`);
    return download(service(), template, {}, path);
  }
  // An export has the parameter of its report's path in its query.
  const parameter = operation.fields.find((field) => field.in === 'path')?.name ?? PATH;
  const route = routeOfFormat(`/v1/exports/${operation.command.export ?? ''}`, options.out);
  return download(service(), route, { ...values, [parameter]: values[PATH] }, options.out);
}

export function routeOfFormat(stem: string, file: string): Operation {
  const routes = OPERATIONS.filter(({ path }) => path.startsWith(`${stem}.`));
  const route = routes.find(({ path }) => extname(path) === extname(file).toLowerCase());
  if (route) return route;
  throw new Failure(
    `The name ${file} must end in ${routes.map(({ path }) => extname(path)).join(' or ')}.`,
    WRONG_USAGE,
  );
}

/** A request may be sent more than once, so a pipe would look empty the second time. */
export function sizeOfFile(path: string): number {
  try {
    accessSync(path, constants.R_OK);
  } catch {
    throw new Failure(`${path} does not exist, or cannot be read.`);
  }
  const file = statSync(path);
  if (!file.isFile()) throw new Failure(`${path} is not a regular file. Save the data to one first.`);
  return file.size;
}

async function upload(invocation: Invocation): Promise<void> {
  const { service, operation, values } = invocation;
  const path = values[FILE] as string;
  sizeOfFile(path);
  const { body } = await call(service(), operation, { ...values, fileName: path.slice(-MAX_NAME_LENGTH) });
  await printImported(invocation, body);
}

export async function printImported(invocation: Invocation, summary: unknown): Promise<void> {
  const { json, dryRun } = invocation.options;
  if (json) printJson(summary);
  else print((await describe(invocation, summary)) + (dryRun ? `\n${DRY_RUN_NOTE}` : ''));
  const { previewId } = summary as { previewId?: string };
  if (previewId && !json) offerPreview(previewId);
}

/** The file appears only when it is whole. */
export async function download(service: Service, route: Operation, values: Values, path: string): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  const saved = call(service, route, values, (response) => save(response, draft, path));
  warnUnlessFresh((await ifInterrupted(saved, () => rmSync(draft, { force: true }))).freshness);
  clearStatus();
}

async function save(response: IncomingMessage, draft: string, path: string): Promise<Answer<null>> {
  const digest = response.headers[DIGEST_HEADER];
  // A proxy's sign-in page would otherwise be saved as the export.
  if (!digest) throw notTheApi(response);
  const file = createWriteStream(draft, { flush: true, highWaterMark: UNWRITTEN_BYTES });
  const hash = createHash('sha256');
  response.on('data', (piece: Buffer) => {
    hash.update(piece);
    showStatus(`Saved ${(file.bytesWritten / 1024 ** 2).toFixed(1)} MiB`);
  });
  try {
    await pipeline(response, file);
    // A proxy may drop the length, and then end a cut file as it would a whole one.
    if (digestHeader(hash.digest('base64')) !== digest) throw Object.assign(new Error(), { code: 'ECONNRESET' });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    const isLocal = ['open', 'write', 'fsync', 'rename'].includes((error as NodeJS.ErrnoException).syscall ?? '');
    throw isLocal ? new Failure(`${path} cannot be written (${systemCodeOf(error)}).`) : error;
  }
  return answerOf(response, null);
}
