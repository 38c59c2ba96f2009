import accepts from 'accepts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LANGUAGES } from '../language/message.js';
import type { Reader } from '../language/phrase.js';
import { inWords } from '../language/worded.js';

declare module 'fastify' {
  interface FastifyInstance {
    /** That of the books. */
    timeZone: string;
  }
}

/** Words the phrases of every answer in the language of its request. */
export function wordAnswers(server: FastifyInstance, timeZone: string): void {
  server.decorate('timeZone', timeZone);
  server.addHook('preSerialization', (request, _reply, answer, done) => done(null, inWords(readerOf(request), answer)));
}

/** Nobody, unless the request names one of our languages. A program that takes any (`*`) names none. */
export function readerOf({ raw, query, server }: FastifyRequest): Reader | undefined {
  const ofLink = (query as { language?: unknown } | null)?.language;
  const wanted = [
    ofLink,
    ...accepts(raw)
      .languages()
      .map((tag) => tag.toLowerCase().split('-')[0]),
  ];
  const [language] = wanted.flatMap((tag) => LANGUAGES.filter((ours) => ours === tag));
  return language && { language, timeZone: server.timeZone };
}
