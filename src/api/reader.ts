import accepts from 'accepts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { answerFor } from '../contracts/stored-text.js';
import { LANGUAGES } from '../language/message.js';
import type { Reader } from '../language/phrase.js';

declare module 'fastify' {
  interface FastifyInstance {
    /** That of the books. */
    timeZone: string;
  }
}

/** Checks every answer against its contract, and words it in the language of its request. */
export function wordAnswers(server: FastifyInstance, timeZone: string): void {
  server.decorate('timeZone', timeZone);
  server.addHook('preSerialization', (request, reply, answer, done) => done(null, wordAnswer(request, reply, answer)));
}

export function wordAnswer(request: FastifyRequest, { statusCode }: FastifyReply, answer: unknown): unknown {
  const contracts = request.routeOptions.schema?.response as Partial<Record<number, z.ZodType>> | undefined;
  return answerFor(readerOf(request), contracts?.[statusCode] ?? z.unknown(), answer);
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
