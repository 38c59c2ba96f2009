import type { ProgressLine } from '../../contracts/http.js';
import { words } from './api.words.js';

/** Dispatched on the window while a long write goes on. Its `detail` is the line of progress. */
export const PROGRESSED = 'progressed';

/** Passes on the lines of progress, and gives the last line as the response that it stands for. */
export async function followProgress(body: ReadableStream<BufferSource>): Promise<Response> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const texts = (rest + piece.value).split('\n');
    rest = texts.pop() ?? '';
    for (const line of texts.map((text) => JSON.parse(text) as ProgressLine)) {
      if ('answer' in line) return Response.json(line.answer);
      if ('problem' in line)
        return Response.json(line.problem, {
          status: line.problem.status,
          headers: { 'content-type': 'application/problem+json' },
        });
      dispatchEvent(new CustomEvent(PROGRESSED, { detail: line }));
    }
  }
  throw new Error(words.unreachable);
}
